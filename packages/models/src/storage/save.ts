import { randomUUID } from 'node:crypto';
import { readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import { readSafetensors, writeFileAtomic } from '@oodseg/io';
import type { Model } from '../model.js';
import { STATISTICS_FILE } from './calibration.js';
import { SPEC_FILE, WEIGHTS_FILE } from './file-names.js';
import { fingerprint } from './fingerprint.js';
import { modelToFiles, type ModelFiles } from './format.js';

function specText({ json }: ModelFiles): string {
  return `${JSON.stringify(json, null, 2)}\n`;
}

/** Statistics count only once `model.json` names them, so new ones go first and old ones last. */
async function withStatistics(
  { json, statistics }: ModelFiles,
  dir: string,
  writeRest: () => Promise<void>,
): Promise<void> {
  const name = json.calibration?.statistics;
  if (name && statistics) await writeFileAtomic(join(dir, name), statistics);
  await writeRest();
  const old = (await readdir(dir)).filter((file) => STATISTICS_FILE.test(file) && file !== name);
  await Promise.all(old.map((file) => rm(join(dir, file), { force: true })));
}

async function replacePair(files: ModelFiles, dir: string): Promise<void> {
  const text = specText(files);
  const [specPath, weightsPath] = [SPEC_FILE, WEIGHTS_FILE].map((file) => join(dir, file));
  const [specDraft, weightsDraft] = [SPEC_FILE, WEIGHTS_FILE].map((file) =>
    join(dir, `.${file}.${randomUUID()}`),
  );
  await writeFileAtomic(weightsDraft, files.weights, { flush: true });
  try {
    await writeFileAtomic(specDraft, text, { flush: true });
    // Two renames are not one atomic step, so a different spec must go before the weights change.
    const previous = await readFile(specPath, 'utf8').catch(() => undefined);
    if (previous !== text) await rm(specPath, { force: true });
    await rename(weightsDraft, weightsPath);
    await rename(specDraft, specPath);
  } finally {
    await Promise.all([specDraft, weightsDraft].map((draft) => rm(draft, { force: true })));
  }
}

/**
 * Writes `model.json`, `weights.safetensors` and any statistics into `dir`, replacing any model
 * there. All are complete before the old ones are touched, and a `model.json` never lies beside
 * another's weights.
 */
export async function saveModel(model: Model, dir: string): Promise<void> {
  const files = await modelToFiles(model);
  await withStatistics(files, dir, () => replacePair(files, dir));
}

/**
 * Stores the calibration of a model in the folder that it was loaded from, in one atomic step. The
 * weights are not written; if those in `dir` are no longer the model's, nothing is.
 */
export async function saveCalibration(model: Model, dir: string): Promise<void> {
  const files = await modelToFiles(model);
  const { calibration } = files.json;
  if (!calibration) {
    throw new InputError('The model has no calibration to save: call calibrateModel first.');
  }
  const path = join(dir, WEIGHTS_FILE);
  if (fingerprint((await readSafetensors(path)).tensors) !== calibration.weights) {
    throw new InputError(
      `${path} does not hold the weights that were calibrated: let training finish, then calibrate again.`,
    );
  }
  await withStatistics(files, dir, () => writeFileAtomic(join(dir, SPEC_FILE), specText(files)));
}
