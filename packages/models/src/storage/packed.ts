// A model as one small file, for shipping.
import { weightArray } from '@oodseg/backend';
import { InputError } from '@oodseg/core';
import { decodeKeepingInt8, encodeSafetensors, readBytes, type Safetensors } from '@oodseg/io';
import { createModel, emptyModel, type Model } from '../model.js';
import { calibrationOf } from '../prediction/calibration.js';
import type { ModelSpec } from '../spec.js';
import { specOf } from './calibration.js';
import { FORMAT_VERSION, parseSpec } from './format.js';
import { dequantise, quantise } from './quantise.js';
import { assignVariables, backboneFingerprint, readVariables } from './weights.js';

/** Options of {@link packModel}. */
export interface PackOptions {
  /** Leave the backbone out. It must have its pretrained weights, which loading then fetches. */
  readonly withoutBackbone?: boolean;
}

function storedVariables(model: Model, withoutBackbone: boolean): ReturnType<Model['variables']> {
  const isStored = (name: string): boolean => !withoutBackbone || !model.isInBackbone(name);
  return new Map([...model.variables()].filter(([name]) => isStored(name)));
}

async function checkPretrainedBackbone(model: Model): Promise<string> {
  const pretrained = await createModel(model.spec, { weights: 'imagenet' });
  const wanted = await backboneFingerprint(pretrained).finally(pretrained.dispose);
  if (wanted === (await backboneFingerprint(model))) return wanted;
  throw new InputError(
    `The weights of this ${model.spec.backbone} are not those on the hub: pack the model with its backbone.`,
  );
}

/**
 * A safetensors file with the spec and the weights, most of them in 8 bits: a quarter of the saved
 * size. Calibrated pixel thresholds become those of the spec; instance thresholds and statistics
 * are left out.
 */
export async function packModel(model: Model, options: PackOptions = {}): Promise<Uint8Array> {
  const { withoutBackbone = false } = options;
  const thresholds = { ...model.spec.thresholds };
  for (const [score, measured] of Object.entries(calibrationOf(model))) {
    if (measured && !measured.statistics) thresholds[score] = measured.threshold;
  }
  const weights = await readVariables(storedVariables(model, withoutBackbone));
  return encodeSafetensors(quantise(weights), {
    spec: JSON.stringify({ formatVersion: FORMAT_VERSION, ...model.spec, thresholds }),
    ...(withoutBackbone && { hubBackbone: await checkPretrainedBackbone(model) }),
  });
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${file} holds no packed model: give a file that packModel wrote.`);
  }
}

function specIn(metadata: Safetensors['metadata'], file: string): ModelSpec {
  return specOf(parseSpec(parseJson(metadata.spec, file), file));
}

/** The spec of the model in a file from {@link packModel}. */
export async function loadPackedSpec(file: string): Promise<ModelSpec> {
  return specIn(decodeKeepingInt8(await readBytes(file), file).metadata, file);
}

/** The model of a packed `file`, from its contents in float32. */
export async function unpackedModel(
  { tensors, metadata }: Safetensors,
  file: string,
): Promise<Model> {
  const spec = specIn(metadata, file);
  const { hubBackbone } = metadata;
  const model = hubBackbone
    ? await createModel(spec, { weights: 'imagenet' })
    : emptyModel(spec, true);
  try {
    assignVariables(storedVariables(model, Boolean(hubBackbone)), tensors, file);
    if (!hubBackbone || hubBackbone === (await backboneFingerprint(model))) return model;
    throw new InputError(
      `${file} was trained on other weights of ${spec.backbone} than the hub gave: remove them from the hub's cache, or get a newer file.`,
    );
  } catch (error) {
    model.dispose();
    throw error;
  }
}

/**
 * The model in a file from {@link packModel} (in a browser, at a URL), on the active backend. If it
 * was packed without its backbone, that comes from the Hugging Face hub, or the hub's cache.
 */
export async function loadPackedModel(file: string): Promise<Model> {
  const { tensors, metadata } = decodeKeepingInt8(await readBytes(file), file);
  return unpackedModel({ tensors: dequantise(tensors, file, weightArray), metadata }, file);
}
