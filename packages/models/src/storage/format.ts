import { z } from 'zod';
import { InputError } from '@oodseg/core';
import { checkSchema, decodeSafetensors, encodeSafetensors } from '@oodseg/io';
import { readBytes, readJson } from '@oodseg/io';
import { emptyModel, type Model } from '../model.js';
import { modelSpecSchema, type ModelSpec } from '../spec.js';
import { assignVariables, readVariables } from './weights.js';

/** The version of `model.json` that is written, and the newest that is read. */
export const FORMAT_VERSION = 1;
/** The spec's file in a model's folder. */
export const SPEC_FILE = 'model.json';
/** The weights' file in a model's folder. */
export const WEIGHTS_FILE = 'weights.safetensors';

/** The contents of a model's two files. */
export interface ModelFiles {
  readonly json: ModelSpec & { readonly formatVersion: number };
  readonly weights: Uint8Array;
}

const versioned = z.object({ formatVersion: z.int().min(1) });

function parseSpec(json: unknown, file: string): ModelSpec {
  // The version comes first: a newer file may be right and still not fit our schema.
  const { formatVersion } = checkSchema(json, versioned, file);
  if (formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `${file} has format version ${formatVersion}, and this release reads up to ${FORMAT_VERSION}: upgrade @oodseg/models.`,
    );
  }
  return checkSchema(json, modelSpecSchema, file);
}

function restore(spec: ModelSpec, weights: Uint8Array, file: string): Model {
  const { tensors, metadata } = decodeSafetensors(weights, file);
  const model = emptyModel(spec, metadata.pretrainedBackbone === 'true');
  try {
    assignVariables(model.variables(), tensors, file);
    return model;
  } catch (error) {
    model.dispose();
    throw error;
  }
}

/** What `saveModel` would write, in memory. */
export async function modelToFiles(model: Model): Promise<ModelFiles> {
  const variables = model.variables();
  const pretrainedBackbone = String([...variables.keys()].some((name) => model.isPretrained(name)));
  return {
    json: { formatVersion: FORMAT_VERSION, ...model.spec },
    weights: encodeSafetensors(await readVariables(variables), { pretrainedBackbone }),
  };
}

/** A model from the parsed `model.json` and the bytes of `weights.safetensors`. */
export function modelFromFiles(json: unknown, weights: Uint8Array): Model {
  return restore(parseSpec(json, SPEC_FILE), weights, WEIGHTS_FILE);
}

function fileIn(dir: string, file: string): string {
  return dir === '' || dir.endsWith('/') ? dir + file : `${dir}/${file}`;
}

/** The spec of the model in a folder (in a browser, under a URL), without its weights. */
export async function loadModelSpec(dir: string): Promise<ModelSpec> {
  const file = fileIn(dir, SPEC_FILE);
  return parseSpec(await readJson(file, z.unknown()), file);
}

/** The model in a folder (in a browser, under a URL), on the active backend. */
export async function loadModel(dir: string): Promise<Model> {
  const spec = await loadModelSpec(dir);
  const file = fileIn(dir, WEIGHTS_FILE);
  return restore(spec, await readBytes(file), file);
}
