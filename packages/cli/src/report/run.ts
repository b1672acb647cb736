import type { ModelSpec } from '@oodseg/models';
import type { Evaluation, LogRecord, TrainingConfig } from '@oodseg/train';
import { formatSize } from '@oodseg/core';
import type { Example } from './pictures.js';

/** All that a report shows of one run. */
export interface Run {
  readonly name: string;
  readonly spec: ModelSpec;
  /** Absent for a model that came without its run, such as a pretrained one. */
  readonly config?: TrainingConfig;
  readonly log: readonly LogRecord[];
  /** The data of `evaluation` and `examples`, as `LAYOUT:DIR`. */
  readonly data: string;
  readonly evaluation?: Evaluation;
  readonly examples: readonly Example[];
  /** Whether the score has a threshold, without which overlays show only classes. */
  readonly marksOutliers: boolean;
}

/** `1,200 steps`, or `1 step`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The model, and how it was trained. */
export function describeTraining({ spec, config, log }: Run): string {
  const model = `${spec.recipe} on ${spec.architecture} and ${spec.backbone}`;
  if (!config) return `${model}.`;
  const { data, steps, batchSize, crop } = config;
  const last = log.at(-1)?.step ?? steps;
  const skipped = log.filter((record) => record.skipped).length;
  return [
    `${model}, trained on ${data.join(', ')} for ${counted(steps, 'step')} of ${batchSize} × ${formatSize(crop)}.`,
    ...(last < steps
      ? [`It is unfinished: the log ends at step ${last.toLocaleString('en')}.`]
      : []),
    ...(skipped > 0
      ? [`It skipped ${counted(skipped, 'step')} whose loss or gradients were not finite.`]
      : []),
  ].join(' ');
}

/** The images that the scores are of. Two runs can be compared if this is the same. */
export function describeTestSet({ data, evaluation }: Run): string {
  const split = evaluation?.split ? `the ${evaluation.split} split of ` : '';
  return `${counted(evaluation?.images ?? 0, 'image')} of ${split}${data}`;
}

/** What the outlier score is and what computed it, then the evaluation's notes. */
export function describeEvaluation({ score, backend, notes }: Evaluation): string {
  return [`The outlier score is ${score}, on the ${backend} backend.`, ...notes].join(' ');
}
