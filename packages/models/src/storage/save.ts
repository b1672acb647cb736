import { randomUUID } from 'node:crypto';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFileAtomic } from '@oodseg/io';
import type { Model } from '../model.js';
import { modelToFiles, SPEC_FILE, WEIGHTS_FILE } from './format.js';

/**
 * Writes `model.json` and `weights.safetensors` into `dir`, replacing any model there. Both are
 * complete before the old ones are touched, and a `model.json` never lies beside another's weights.
 */
export async function saveModel(model: Model, dir: string): Promise<void> {
  const { json, weights } = await modelToFiles(model);
  const text = `${JSON.stringify(json, null, 2)}\n`;
  const [specPath, weightsPath] = [SPEC_FILE, WEIGHTS_FILE].map((file) => join(dir, file));
  const [specDraft, weightsDraft] = [SPEC_FILE, WEIGHTS_FILE].map((file) =>
    join(dir, `.${file}.${randomUUID()}`),
  );
  await writeFileAtomic(weightsDraft, weights);
  try {
    await writeFileAtomic(specDraft, text);
    // Two renames are not one atomic step, so a different spec must go before the weights change.
    const previous = await readFile(specPath, 'utf8').catch(() => undefined);
    if (previous !== text) await rm(specPath, { force: true });
    await rename(weightsDraft, weightsPath);
    await rename(specDraft, specPath);
  } finally {
    await Promise.all([specDraft, weightsDraft].map((draft) => rm(draft, { force: true })));
  }
}
