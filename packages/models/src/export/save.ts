import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '@oodseg/core';
import { readJson, writeFileAtomic } from '@oodseg/io';
import type { Model } from '../model.js';
import { LAYERS_FILE, LAYERS_WEIGHTS_FILE, modelToLayers } from './layers.js';
import { modelToOnnx, type OnnxExport, type OnnxOptions } from './onnx.js';

/** Options of the functions that write an export. */
export interface ExportOptions {
  /** Replace an earlier export at the same place. Nothing else is ever replaced. */
  readonly overwrite?: boolean;
}

function refuseExisting(path: string): void {
  if (!existsSync(path)) return;
  throw new InputError(`${path} already exists: choose another --out, or add --overwrite.`);
}

/** Writes what {@link modelToOnnx} gives to `file`, whose name must end in `.onnx`. */
export async function exportOnnx(
  model: Model,
  file: string,
  options: OnnxOptions & ExportOptions = {},
): Promise<OnnxExport> {
  if (!/\.onnx$/i.test(file))
    throw new InputError(`${file} is no ONNX file: end its name in .onnx.`);
  if (!options.overwrite) refuseExisting(file);
  const exported = await modelToOnnx(model, options);
  await writeFileAtomic(file, exported.bytes);
  return exported;
}

/** A run's `model.json` has the same name, and its weights are of no use without it. */
async function refuseOtherModel(path: string): Promise<void> {
  if (!existsSync(path)) return;
  await readJson(path, z.object({ format: z.literal('layers-model') })).catch(() => {
    throw new InputError(
      `${path} is no earlier export, so it is never replaced: give --out a folder of its own.`,
    );
  });
}

/** Writes the files of {@link modelToLayers} into the folder `dir`. */
export async function exportLayers(
  model: Model,
  dir: string,
  { score, overwrite }: Pick<OnnxOptions, 'score'> & ExportOptions = {},
): Promise<void> {
  for (const folder of ['', ...Object.keys(model.parts)]) {
    const [json, weights] = [LAYERS_FILE, LAYERS_WEIGHTS_FILE].map((file) =>
      join(dir, folder, file),
    );
    await refuseOtherModel(json);
    if (!overwrite) [json, weights].forEach(refuseExisting);
  }
  for (const [path, bytes] of await modelToLayers(model, score)) {
    await writeFileAtomic(join(dir, path), bytes);
  }
}
