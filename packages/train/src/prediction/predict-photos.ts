import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { formatSize, type Size } from '@oodseg/core';
import { readPhotoSize, writeFileAtomic } from '@oodseg/io';
import type { Layout } from '@oodseg/models';
import { sideBySide } from '../side-by-side.js';
import { ENDINGS } from './formats.js';
import type { Host } from './host.js';
import { failed, type Job, type NamedInput, type Outcome } from './job.js';

interface Planned {
  readonly photo: NamedInput;
  readonly size: Size;
  readonly layout: Layout;
}

/**
 * The photos that share each compiled program, so that none is compiled twice. Only headers are
 * read, so a photo past the limits is refused before it is decoded.
 */
async function byShape(photos: readonly NamedInput[], job: Job): Promise<Planned[][]> {
  const groups = new Map<string, Planned[]>();
  for (const photo of photos) {
    job.signal?.throwIfAborted();
    try {
      const size = await readPhotoSize(photo.path);
      const layout = job.queue.layoutOf(size, photo.path);
      const key = `${formatSize(layout.shape)} ${layout.columns.length * layout.rows.length > 1}`;
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      group.push({ photo, size, layout });
    } catch (error) {
      job.report(photo, failed(error));
    }
  }
  return [...groups.values()];
}

async function predictPhoto({ photo, layout }: Planned, job: Job): Promise<Outcome> {
  const { path, stem } = photo;
  const { host, legend, format } = job;
  const { image, input } = await host.load({ image: path, scaled: layout.scaled });
  const draft = await job.queue.draft(input, layout, path);
  const { files, notes } = await host.finishPhoto({ image, draft, stem, legend, format });
  const paths = job.claim(
    path,
    files.map(({ name }) => name),
  );
  await Promise.all(files.map(({ bytes }, at) => writeFileAtomic(paths[at], bytes)));
  if (!draft.confidence && format === undefined) {
    // Confidence left from an earlier prediction would be scored against the new classes.
    await rm(join(dirname(paths[0]), stem + ENDINGS.confidence), { force: true });
  }
  return { files: paths, notes };
}

/**
 * The groups by how many of their photos may be in hand. Those of one number run without a pause
 * between them, so the next shape is traced while the last photos of another are in the network.
 */
function byRoom(groups: readonly Planned[][], host: Host): Map<number, Planned[]> {
  const runs = new Map<number, Planned[]>();
  for (const group of groups) {
    const inHand = group
      .flatMap(({ size, layout }) => [size, layout.scaled])
      .reduce((least, size) => Math.min(least, host.inHand(size)), Infinity);
    runs.set(inHand, (runs.get(inHand) ?? []).concat(group));
  }
  return runs;
}

/** Writes the files of each photo, several at a time. */
export async function predictPhotos(photos: readonly NamedInput[], job: Job): Promise<void> {
  for (const [inHand, run] of byRoom(await byShape(photos, job), job.host)) {
    await sideBySide(new Array<Iterable<Planned>>(inHand).fill(run.values()), async (planned) => {
      job.signal?.throwIfAborted();
      job.report(planned.photo, await predictPhoto(planned, job).catch(failed));
    });
  }
}
