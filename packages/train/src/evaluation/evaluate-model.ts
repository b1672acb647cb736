import * as tf from '@tensorflow/tfjs-core';
import type { Sample } from '@oodseg/core';
import { noThresholdMessage } from '@oodseg/models';
import type {
  Model,
  Prediction,
  PredictorOptions,
  SamplingOptions,
  ViewOptions,
} from '@oodseg/models';
import { createModelQueue, legendOf } from '../prediction/model-queue.js';
import { ALONE } from '../ranks/index.js';
import type { Evaluation } from './evaluation.js';
import { planScoring } from './plan.js';
import { scoreDataset, type ScoringOptions } from './score-dataset.js';
import { openTestSet } from './test-set.js';

/** One image of the dataset, and what the model said of it. */
export interface PredictedSample {
  readonly index: number;
  readonly stem: string;
  readonly sample: Sample;
  readonly prediction: Prediction;
}

/** Options of {@link evaluateModel}. */
export interface EvaluateOptions
  extends
    ScoringOptions,
    SamplingOptions,
    ViewOptions,
    Pick<PredictorOptions, 'postprocessing' | 'precision'> {
  readonly model: Model;
  /** The outlier score. Default: the recipe's own. */
  readonly score?: string;
  /** `false` spares the finding and the scoring of instances. Default: `true`. */
  readonly instances?: boolean;
  /** Called once for each of this rank's images, in no fixed order. */
  readonly onPrediction?: (predicted: PredictedSample) => void | Promise<void>;
}

/**
 * Runs `model` on a dataset, on the active backend, and reports every metric that applies. Worker
 * threads decode and score images while the model runs.
 */
export async function evaluateModel(options: EvaluateOptions): Promise<Evaluation> {
  const { model, score, threshold, instances = true, ranks = ALONE, onPrediction } = options;
  const dataset = await openTestSet(options);
  const legend = await legendOf(model, score);
  const plan = planScoring(dataset, legend, 'The model', threshold);
  const kinds = plan.kinds.filter((kind) => instances || kind !== 'instances');
  const confidence = kinds.includes('confidence');
  const queue = createModelQueue(model, { ...options, confidence, instances });
  let limited = 0;
  try {
    const result = await scoreDataset(
      dataset,
      { ...plan, kinds },
      options,
      async (thread, index) => {
        const stem = dataset.stems[index];
        const sample = await thread.call('load', index);
        const prediction = await queue.predict(sample.image, stem);
        if (prediction.notes?.length) limited++;
        await onPrediction?.({ index, stem, sample, prediction });
        const scored = Object.fromEntries(kinds.map((kind) => [kind, prediction[kind]]));
        return thread.call('addPrediction', index, { ...scored, legend });
      },
    );
    const notes = [...result.notes];
    if (plan.scoresClasses && plan.threshold === undefined) {
      notes.push(
        noThresholdMessage(model, queue.score, 'outliers are not merged into the classes'),
      );
    }
    const allLimited = (await ranks.gather(limited)).reduce((sum, count) => sum + count);
    if (allLimited > 0) {
      notes.push(
        `The model reached its limit of instances in ${allLimited} of the images, so the weakest are missing.`,
      );
    }
    return { ...result, notes, backend: tf.getBackend(), score: queue.score };
  } finally {
    queue.dispose();
  }
}
