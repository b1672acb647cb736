import { z } from 'zod';
import { InputError, isInputError } from '@oodseg/core';
import { checkSchema, decodeSafetensors, encodeSafetensors } from '@oodseg/io';
import { fileWithin, readBytes, readJson, readSafetensors, type Safetensors } from '@oodseg/io';
import { emptyModel, type Model } from '../model.js';
import { calibrationOf, setCalibration } from '../prediction/calibration.js';
import { modelSpec, modelSpecSchema, type ModelSpec } from '../spec.js';
import { calibrationRecordSchema, decodeCalibration, encodeCalibration } from './calibration.js';
import { specOf, type StoredSpec } from './calibration.js';
import { SPEC_FILE, WEIGHTS_FILE } from './file-names.js';
import { assignVariables, readVariables } from './weights.js';

/** The version of `model.json` that is written, and the newest that is read. */
export const FORMAT_VERSION = 1;

/** The contents of a model's files. */
export interface ModelFiles {
  readonly json: StoredSpec & { readonly formatVersion: number };
  readonly weights: Uint8Array;
  /** The file that `json.calibration.statistics` names, if it names one. */
  readonly statistics?: Uint8Array;
}

const SHAPING_FIELDS = ['ladder', 'width', 'tasks', 'detector'] as const;

const versioned = z.object({ formatVersion: z.int().min(1) });
const calibrated = z.object({ calibration: calibrationRecordSchema.optional() });

/** Each field may be valid, and still not go with the others. */
function checkConsistent(spec: ModelSpec, file: string): void {
  let complete: ModelSpec;
  try {
    complete = modelSpec(spec);
  } catch (error) {
    throw isInputError(error) ? new InputError(`${file}: ${error.message}`) : error;
  }
  // A default would be a guess at what the weights were trained with.
  const missing = SHAPING_FIELDS.find((field) => complete[field] && !spec[field]);
  if (missing) {
    throw new InputError(
      `${file} lacks "${missing}", which ${spec.architecture} needs: use the file that was saved with the model.`,
    );
  }
}

/** The checked contents of a `model.json`. `file` is for error messages. */
export function parseSpec(json: unknown, file: string): StoredSpec {
  // The version comes first: a newer file may be right and still not fit our schema.
  const { formatVersion } = checkSchema(json, versioned, file);
  if (formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `${file} has format version ${formatVersion}, and this release reads up to ${FORMAT_VERSION}: upgrade @oodseg/models.`,
    );
  }
  const spec = checkSchema(json, modelSpecSchema, file);
  checkConsistent(spec, file);
  return { ...spec, ...checkSchema(json, calibrated, file) };
}

function restore(
  stored: StoredSpec,
  { tensors, metadata }: Safetensors,
  file: string,
  statistics?: Uint8Array,
): Model {
  const model = emptyModel(specOf(stored), metadata.pretrainedBackbone === 'true');
  try {
    assignVariables(model.variables(), tensors, file);
    const { calibration, fault } = decodeCalibration(stored, tensors, statistics);
    if (stored.calibration) setCalibration(model, calibration, fault);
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
  const calibration = calibrationOf(model);
  const tensors = await readVariables(variables);
  const { stored, statistics } = encodeCalibration(model.spec, calibration, tensors);
  return {
    json: { formatVersion: FORMAT_VERSION, ...stored },
    weights: encodeSafetensors(tensors, { pretrainedBackbone }),
    statistics,
  };
}

/** A model from the parsed `model.json` and the bytes of its weights and any statistics. */
export function modelFromFiles(json: unknown, weights: Uint8Array, statistics?: Uint8Array): Model {
  return restore(
    parseSpec(json, SPEC_FILE),
    decodeSafetensors(weights, WEIGHTS_FILE),
    WEIGHTS_FILE,
    statistics,
  );
}

async function loadStoredSpec(dir: string): Promise<StoredSpec> {
  const file = await fileWithin(dir, SPEC_FILE);
  return parseSpec(await readJson(file, z.unknown()), file);
}

/** Without the file, the model still loads: the scores that need it say that it is missing. */
async function loadStatistics(dir: string, name?: string): Promise<Uint8Array | undefined> {
  if (name === undefined) return undefined;
  return fileWithin(dir, name)
    .then(readBytes)
    .catch((error: unknown) => {
      if (isInputError(error)) return undefined;
      throw error;
    });
}

/** The spec of the model in a folder (in a browser, under a URL), without weights or calibration. */
export async function loadModelSpec(dir: string): Promise<ModelSpec> {
  return specOf(await loadStoredSpec(dir));
}

/** `loadModel`, with the weights that `read` gives for their file. */
export async function loadFolder(
  dir: string,
  read: (file: string) => Promise<Safetensors>,
): Promise<Model> {
  const stored = await loadStoredSpec(dir);
  const file = await fileWithin(dir, WEIGHTS_FILE);
  const [weights, statistics] = await Promise.all([
    read(file),
    loadStatistics(dir, stored.calibration?.statistics),
  ]);
  return restore(stored, weights, file, statistics);
}

/** The model in a folder (in a browser, under a URL), with its calibration, on the active backend. */
export function loadModel(dir: string): Promise<Model> {
  return loadFolder(dir, readSafetensors);
}
