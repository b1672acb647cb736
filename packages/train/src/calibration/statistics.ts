import { OUTLIER_LABEL, resizeLabels, type LabelMap, type Random } from '@oodseg/core';
import { KNN_NEIGHBOUR } from '@oodseg/heads';
import type { FeatureMap, Statistics } from '@oodseg/models';
import { classGaussians } from './class-gaussians.js';
import { featureBank } from './feature-bank.js';
import type { CreateGatherer, LabelledFeature } from './gatherer.js';
import { tooFewInliers, visitImages, type ImagePass } from './image-pass.js';
import { maxLogitMoments } from './max-logit-moments.js';

const GATHERERS: Readonly<Record<string, CreateGatherer>> = {
  'standardised-max-logit': maxLogitMoments,
  mahalanobis: classGaussians,
  knn: featureBank,
};

/** About this many features are sampled in all, since each costs F² operations on the host. */
const FEATURE_BUDGET = 2 ** 19;

/** The model's class for each inlier pixel, given the truth and the prediction. */
export type ClassOf = (truth: number, predicted: number) => number;

interface Sampling {
  readonly wanted: number;
  readonly classOf: ClassOf;
  readonly random: Random;
}

function sampleFeatures(
  features: FeatureMap,
  maps: readonly [truth: LabelMap, predicted: LabelMap],
  { wanted, classOf, random }: Sampling,
): LabelledFeature[] {
  const [truth, predicted] = maps.map((map) => resizeLabels(map, features).data);
  const { channels, data } = features;
  const sample: LabelledFeature[] = [];
  for (let at = 0; at < truth.length; at++) {
    if (truth[at] >= OUTLIER_LABEL || !random.chance(wanted / truth.length)) continue;
    const values = data.subarray(at * channels, (at + 1) * channels);
    sample.push({ label: classOf(truth[at], predicted[at]), values });
  }
  return sample;
}

/** The statistics of each of `scores`, from one pass over the inlier pixels. */
export async function gatherStatistics(
  pass: ImagePass,
  scores: readonly string[],
  classOf: ClassOf,
): Promise<Record<string, Statistics>> {
  const { model, count, random } = pass;
  const gatherers = scores.map((score) =>
    GATHERERS[score](model.spec.classes.length, random.fork(score)),
  );
  const sampling = { wanted: FEATURE_BUDGET / count, classOf, random: random.fork('features') };
  let sampled = 0;
  await visitImages(pass, { scores: ['max-logit'], features: true }, (scored, labels) => {
    const { classes, features: map } = scored;
    const features = map ? sampleFeatures(map, [labels, classes], sampling) : [];
    const observation = { labels, classes, maxLogitScore: scored.scores['max-logit'], features };
    for (const gatherer of gatherers) gatherer.add(observation);
    sampled += features.length;
  });
  if (sampled < KNN_NEIGHBOUR) throw tooFewInliers(pass);
  return Object.fromEntries(scores.map((score, at) => [score, gatherers[at].compute()]));
}
