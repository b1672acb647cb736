import { z } from 'zod';
import { isInputError } from '@oodseg/core';
import { decodeSafetensors, encodeSafetensors, type NamedArrays } from '@oodseg/io';
import type { Calibration, Statistics } from '../prediction/calibration.js';
import { SCORES } from '../prediction/scores.js';
import type { ModelSpec } from '../spec.js';
import { fingerprint } from './fingerprint.js';
import { suitsScore } from './statistics-shapes.js';

/** The name of a file of statistics. It holds their fingerprint, so a new one replaces no old one. */
export const STATISTICS_FILE = /^statistics-[0-9a-f]{16}\.safetensors$/;

const byScore = z.partialRecord(z.enum(Object.keys(SCORES)), z.number());

/** The `calibration` field of `model.json`. The measured thresholds are among `thresholds`. */
export const calibrationRecordSchema = z.object({
  /** The fingerprint of the weights that were calibrated. */
  weights: z.string(),
  /** For each calibrated score. */
  falsePositiveRates: byScore,
  /** For each calibrated score of a model with instance heads. */
  instanceThresholds: byScore.optional(),
  statistics: z.string().regex(STATISTICS_FILE).optional(),
});

/** What `model.json` holds, besides its version. */
export type StoredSpec = ModelSpec & {
  readonly calibration?: Readonly<z.infer<typeof calibrationRecordSchema>>;
};

function fileNameOf(statistics: NamedArrays): string {
  return `statistics-${fingerprint(statistics)}.safetensors`;
}

/** `spec` with the `calibration` of `weights` in it, and the statistics' file if there are any. */
export function encodeCalibration(
  spec: ModelSpec,
  calibration: Calibration,
  weights: NamedArrays,
): { stored: StoredSpec; statistics?: Uint8Array } {
  const thresholds = { ...spec.thresholds };
  const falsePositiveRates: Record<string, number> = {};
  const instanceThresholds: Record<string, number> = {};
  const arrays: NamedArrays = new Map();
  for (const [score, measured] of Object.entries(calibration)) {
    if (!measured) continue;
    thresholds[score] = measured.threshold;
    falsePositiveRates[score] = measured.falsePositiveRate;
    if (measured.instanceThreshold !== undefined) {
      instanceThresholds[score] = measured.instanceThreshold;
    }
    for (const [name, array] of Object.entries(measured.statistics ?? {})) {
      arrays.set(`${score}/${name}`, array);
    }
  }
  if (Object.keys(falsePositiveRates).length === 0) return { stored: spec };
  const record = {
    weights: fingerprint(weights),
    falsePositiveRates,
    ...(Object.keys(instanceThresholds).length > 0 && { instanceThresholds }),
  };
  if (arrays.size === 0) return { stored: { ...spec, thresholds, calibration: record } };
  return {
    stored: { ...spec, thresholds, calibration: { ...record, statistics: fileNameOf(arrays) } },
    statistics: encodeSafetensors(arrays),
  };
}

/** The spec alone. Measured thresholds are left out: they belong to one set of weights. */
export function specOf({ calibration, ...spec }: StoredSpec): ModelSpec {
  const byHand = Object.entries(spec.thresholds).filter(
    ([score]) => calibration?.falsePositiveRates[score] === undefined,
  );
  return { ...spec, thresholds: Object.fromEntries(byHand) };
}

/** The contents of the file called `name`, unless it is missing or damaged. */
function decodeStatistics(name: string, bytes: Uint8Array | undefined): NamedArrays | undefined {
  try {
    const tensors = bytes && decodeSafetensors(bytes, name).tensors;
    return tensors && fileNameOf(tensors) === name ? tensors : undefined;
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

function statisticsFor(score: string, arrays: NamedArrays): Statistics | undefined {
  const own = [...arrays].filter(([key]) => key.startsWith(`${score}/`));
  if (own.length === 0) return undefined;
  return Object.fromEntries(own.map(([key, array]) => [key.slice(score.length + 1), array]));
}

/**
 * What of the stored calibration holds for `weights`, and why the rest does not. A fault here does
 * not refuse the model: it has to load in order to be calibrated again.
 */
export function decodeCalibration(
  { calibration: record, thresholds, classes }: StoredSpec,
  weights: NamedArrays,
  statisticsFile: Uint8Array | undefined,
): { calibration: Calibration; fault?: string } {
  if (!record) return { calibration: {} };
  if (record.weights !== fingerprint(weights)) {
    return { calibration: {}, fault: 'the stored calibration is that of other weights' };
  }
  const file = record.statistics;
  const arrays = file === undefined ? undefined : decodeStatistics(file, statisticsFile);
  let fault = file && !arrays ? `${file} is missing or damaged` : undefined;
  const entries = Object.entries(record.falsePositiveRates).flatMap(
    ([score, falsePositiveRate]) => {
      const [threshold, statistics] = [thresholds[score], arrays && statisticsFor(score, arrays)];
      if (threshold === undefined || falsePositiveRate === undefined) return [];
      if (SCORES[score]?.needsStatistics && !statistics) return [];
      if (statistics && !suitsScore(score, statistics, classes.length)) {
        fault = `${file} does not fit this model`;
        return [];
      }
      const instanceThreshold = record.instanceThresholds?.[score];
      return [[score, { threshold, falsePositiveRate, instanceThreshold, statistics }] as const];
    },
  );
  return { calibration: Object.fromEntries(entries), fault };
}
