import { parse } from 'node:path';
import { InputError } from '@oodseg/core';
import { listInputs } from './inputs.js';
import { failed, type NamedInput, type PredictFailure } from './job.js';
import { outputStems } from './output-stems.js';

/** Each file once, with its stem. A photo and a video may share one, as their endings differ. */
export async function nameInputs(
  inputs: readonly string[],
  withVideos: boolean,
): Promise<{ named: NamedInput[]; unlisted: PredictFailure[] }> {
  const listed = await Promise.all(
    inputs.map((input) => listInputs(input, withVideos).catch(failed)),
  );
  const unlisted = listed.flatMap((one, at) =>
    'failure' in one ? { input: inputs[at], message: one.failure } : [],
  );
  const found = listed.flatMap((one) => ('failure' in one ? [] : one));
  const files = [...new Map(found.map((file) => [file.entry, file])).values()];
  const [photos, videos] = [false, true].map((kind) =>
    outputStems(files.flatMap(({ entry, isVideo }) => (isVideo === kind ? entry : []))).values(),
  );
  const named = files.map((file, index) => ({
    ...file,
    index,
    stem: (file.isVideo ? videos : photos).next().value as string,
  }));
  return { named, unlisted };
}

/** A benchmark finds its images by name, so a submission cannot rename any. */
export function checkOwnStems(photos: readonly NamedInput[]): void {
  const renamed = photos.find(({ entry, stem }) => parse(entry).name !== stem);
  if (!renamed) return;
  throw new InputError(
    `${renamed.path} shares its name with another input: a submission takes each image once.`,
  );
}
