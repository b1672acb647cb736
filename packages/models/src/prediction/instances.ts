import { thingLabels } from '@oodseg/core';
import type { PredictedInstance } from '@oodseg/core';
import { findInstances, type InstanceOptions } from '@oodseg/postprocess-instances';
import type { Model } from '../model.js';
import { calibrationOf } from './calibration.js';
import type { ScoredImage } from './scored-image.js';
import { resolveScore, thresholdOf } from './scores.js';

/**
 * An instance whose mean `score` is above this is out of domain: the threshold calibrated on
 * instances if there is one, else that of pixels (`thresholdOf`).
 */
export function instanceThresholdOf(model: Model, score?: string): number | undefined {
  const name = resolveScore(model.spec, score);
  return calibrationOf(model)[name]?.instanceThreshold ?? thresholdOf(model, name);
}

/** The instances in what a score runner with `instances` gave, judged by one of its scores. */
export function instancesOf(
  model: Model,
  { classes, confidence, entropy, strength, depth, scores, objects }: ScoredImage,
  score: string,
  options: InstanceOptions = {},
): { instances: PredictedInstance[]; notes: string[] } {
  const { spec } = model;
  const { grid, detections, inputSize } = objects ?? {};
  const things = thingLabels(spec.classes);
  const centres = grid && confidence && { ...grid, classes, confidence, things };
  const { instances, omittedCentres } = findInstances(
    { outlier: scores[score], entropy, strength, depth, centres, detections, inputSize },
    {
      ...options,
      threshold: options.threshold ?? instanceThresholdOf(model, score),
      literal: options.literal ?? spec.recipeOptions?.mode === 'literal',
    },
  );
  const notes: string[] = [];
  if (omittedCentres > 0) {
    notes.push(
      `The weakest ${omittedCentres} object centre(s) are past the limit and give no instances: raise --max-centres.`,
    );
  }
  if (detections?.scores.every((value) => value > 0)) {
    const slots = detections.scores.length;
    const limit = slots === spec.detector?.maxDetections ? 'maxDetections' : 'proposals';
    notes.push(
      `The detector gave all the ${slots} objects that it can, so it may have left some out: raise detector.${limit} in model.json.`,
    );
  }
  return { instances, notes };
}
