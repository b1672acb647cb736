import type { LabelMap, Random, ScoreMap } from '@oodseg/core';
import type { Statistics } from '@oodseg/models';

/** The decoder's features at one inlier pixel. */
export interface LabelledFeature {
  readonly label: number;
  readonly values: Float32Array;
}

/** What the model made of one image. */
export interface Observation {
  /** The truth, only to tell inliers from the rest. */
  readonly labels: LabelMap;
  /** As predicted. */
  readonly classes: LabelMap;
  /** −max s. */
  readonly maxLogitScore: ScoreMap;
  /** A random sample of the inlier pixels. */
  readonly features: readonly LabelledFeature[];
}

/** Gathers one score's statistics in memory that does not grow with the number of images. */
export interface Gatherer {
  add(observation: Observation): void;
  /** To be called once at least `KNN_NEIGHBOUR` features were added. */
  compute(): Statistics;
}

/** Makes the gatherer for a model of this many classes. */
export type CreateGatherer = (classCount: number, random: Random) => Gatherer;
