import { writeFileAtomic } from '@oodseg/io';
import { VIDEO_ENDINGS } from '../formats.js';
import type { HostTasks } from '../host-tasks.js';
import type { Job, NamedInput, Outcome } from '../job.js';
import { openDecoder, type Frame } from './decoder.js';
import { openEncoder, type Encoder } from './encoder.js';
import { unreadableVideo } from './ffmpeg.js';
import { probeVideo } from './probe.js';

type Predicted = Awaited<ReturnType<HostTasks['finishFrame']>> & { readonly time: number };

/** The results of `frames` in their order, while the next few are in the making. */
async function* predictFrames(
  frames: AsyncIterable<Frame>,
  path: string,
  { queue, host, signal }: Job,
): AsyncGenerator<Predicted> {
  const inHand: Promise<Predicted>[] = [];
  try {
    for await (const frame of frames) {
      signal?.throwIfAborted();
      const layout = queue.layoutOf(frame.image, path);
      const room = Math.min(host.inHand(frame.image), host.inHand(layout.scaled));
      const predicted = host
        .load({ image: frame.image, scaled: layout.scaled })
        .then(async ({ image, input }) => {
          const draft = await queue.draft(input, layout, path);
          return { ...(await host.finishFrame({ image, draft })), time: frame.time };
        });
      // Its failure is raised when its turn comes.
      predicted.catch(() => undefined);
      if (inHand.push(predicted) >= room) yield* inHand.splice(0, 1);
    }
    while (inHand.length > 0) yield* inHand.splice(0, 1);
  } finally {
    await Promise.allSettled(inHand);
  }
}

/**
 * Writes a video's overlay, and a line of JSON for each frame. Of a damaged video, the frames that
 * could be decoded are written, and the damage is its failure.
 */
export async function predictVideo({ path, stem }: NamedInput, job: Job): Promise<Outcome> {
  const header = await probeVideo(path);
  const files = job.claim(path, [stem + VIDEO_ENDINGS.overlay, stem + VIDEO_ENDINGS.instances]);
  const decoder = await openDecoder(path);
  let notes: string[] = [];
  let encoder: Encoder | undefined;
  let damage: string | undefined;
  let count = 0;

  async function* lines(): AsyncGenerator<Uint8Array> {
    for await (const frame of predictFrames(decoder.frames, path, job)) {
      encoder ??= await openEncoder(files[0], frame.overlay, header.rate);
      await encoder.show(frame.overlay, frame.time);
      // One frame's notes stand for those of the rest.
      if (notes.length === 0) notes = frame.notes.map((note) => `frame ${count}: ${note}`);
      yield Buffer.from(
        `{"frame":${count++},"time":${frame.time},"instances":${frame.instances}}\n`,
      );
      job.onFrame?.(path, count, Math.max(header.frames, count + 1));
    }
    damage = await decoder.damage();
    // Ctrl-C reaches ffmpeg too, which then looks like the end of a damaged file.
    job.signal?.throwIfAborted();
    if (!encoder) throw unreadableVideo(path, damage ?? 'it has no frames');
    await encoder.finish(damage ? 0 : header.duration);
    job.onFrame?.(path, count, count);
  }

  try {
    await writeFileAtomic(files[1], lines());
  } finally {
    await Promise.all([decoder.stop(), encoder?.close()]);
  }
  const failure =
    damage &&
    `${path} is damaged or cut short (${damage}), so its files hold only the ${count} frame(s) that could be decoded: replace it with a whole copy.`;
  return { files, failure, notes };
}
