import { InputError } from '@oodseg/core';
import type { ShapedArray } from '@oodseg/io';
import type { Model } from '../model.js';
import { createAttachments } from './attached.js';

/** What one score knows of the inlier data, as named arrays. */
export type Statistics = Readonly<Record<string, ShapedArray>>;

/** What calibrating measured for one score. */
export interface ScoreCalibration {
  /** A pixel whose score is above this is an outlier. */
  readonly threshold: number;
  /** The share of inlier pixels that the threshold was set to let through. */
  readonly falsePositiveRate: number;
  /** An instance whose mean score is above this is out of domain. Only instance heads get one. */
  readonly instanceThreshold?: number;
  readonly statistics?: Statistics;
}

/** By the name of the score. */
export type Calibration = Readonly<Partial<Record<string, ScoreCalibration>>>;

interface Attached {
  readonly calibration: Calibration;
  readonly fault?: string;
}

const attached = createAttachments<Attached>();

function stateOf(model: Model): Attached {
  const state = attached.get(model);
  if (!state) return { calibration: {} };
  if (!state.isStale) return state.value;
  return { calibration: {}, fault: 'the weights have changed since they were calibrated' };
}

/**
 * Attaches `calibration` to the weights that `model` has now. It lapses as soon as any of them is
 * assigned to. `fault` says why a part of it is missing, for error messages.
 */
export function setCalibration(model: Model, calibration: Calibration, fault?: string): void {
  attached.set(model, { calibration, fault });
}

/** What was measured on the model's present weights. It is empty if nothing was. */
export function calibrationOf(model: Model): Calibration {
  return stateOf(model).calibration;
}

/** The end of a message about a score that is not calibrated. */
export function calibrationAdvice(model: Model, score: string): string {
  const { fault } = stateOf(model);
  const command = `oodseg calibrate --model RUN --data LAYOUT:DIR --score ${score}`;
  return `${fault ? ` (${fault})` : ''}: run "${command}", or call calibrateModel.`;
}

/** The statistics with which `model` was calibrated for a score that needs some. */
export function calibratedStatistics(model: Model, score: string): Statistics {
  const statistics = calibrationOf(model)[score]?.statistics;
  if (statistics) return statistics;
  throw new InputError(
    `The score ${score} needs statistics of the inlier data${calibrationAdvice(model, score)}`,
  );
}
