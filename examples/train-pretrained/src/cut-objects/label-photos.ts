import { parse } from 'node:path';
import { OUTLIER_LABEL, type RgbImage } from '@oodseg/core';
import { readPhoto } from '@oodseg/io';
import { findObject, type Finding } from './find-object.js';
import { featuresIn, meanDirection, nearest } from './likeness.js';
import { labelMap, writeCutout, writeInContext } from './outputs.js';
import type { PatchReader } from './patches.js';
import { subjectOf, type Subject } from './subjects.js';

/** A photo's background: its mean feature, and what the photo is of. */
interface Backdrop {
  readonly vector: Float32Array;
  readonly subject: Subject;
}

interface Candidate extends Finding {
  readonly stem: string;
  readonly photo: RgbImage;
  readonly subject: Subject;
  readonly back: Backdrop;
}

const isOutdoors = ({ subject }: Backdrop): boolean => subject !== 'object';

/** Whether the backgrounds most like this one are mostly those of outdoor subjects. */
function liesOutdoors({ back, subject }: Candidate, backs: readonly Backdrop[]): boolean {
  const votes = nearest(backs, back.vector, 7).filter(isOutdoors).length;
  return subject !== 'object' && votes >= (subject === 'pet' ? 6 : 5);
}

/** Writes the cut-outs and labelled photos of `paths` under `out`. Returns each photo's outcome. */
export async function labelPhotos(
  paths: readonly string[],
  out: string,
  readPatches: PatchReader,
): Promise<Map<string, string>> {
  const outcomes = new Map<string, string>();
  const candidates: Candidate[] = [];
  for (const path of paths) {
    const [stem, subject] = [parse(path).name, subjectOf(path)];
    outcomes.set(stem, subject);
    if (subject === 'unusable') continue;
    const photo = await readPhoto(path);
    if (subject === 'scenery') {
      const zeros = new Uint8Array(photo.width * photo.height);
      await writeInContext(out, stem, photo, { ...photo, data: zeros });
      continue;
    }
    const patches = await readPatches(photo);
    const finding = findObject(photo, patches);
    const [front, behind] = [finding.objects, finding.background].map((mask) =>
      featuresIn(patches, mask),
    );
    if (front.length === 0 || behind.length === 0) {
      outcomes.set(stem, 'no clear object');
      continue;
    }
    const back = { vector: meanDirection(behind), subject };
    candidates.push({ ...finding, stem, photo, subject, back });
  }

  // Pets and people are photographed indoors and out, so their backgrounds tell nothing.
  const backs = candidates.flatMap(({ back, subject }) =>
    ['pet', 'person'].includes(subject) ? [] : back,
  );
  async function write(candidate: Candidate): Promise<string> {
    const { stem, photo, subject, objects, background, doubt } = candidate;
    // A rough mask will do for these, since what surrounds them is no outlier either.
    if (subject === 'person' || subject === 'vehicle') {
      await writeInContext(out, stem, photo, labelMap(objects, 0));
      return subject;
    }
    if (doubt) return doubt;
    const inliers = liesOutdoors(candidate, backs) ? background : undefined;
    await writeInContext(out, stem, photo, labelMap(objects, OUTLIER_LABEL, inliers));
    return (await writeCutout(out, stem, photo, objects)) ? 'cut out' : 'in context only';
  }
  for (const candidate of candidates) outcomes.set(candidate.stem, await write(candidate));
  return outcomes;
}
