// What follows the last step of a run.
import type { DatasetSpec } from '@oodseg/datasets';
import { calibrationOf, loadModel, RECIPES, resolveScore, saveCalibration } from '@oodseg/models';
import { trainedTasks, type Model } from '@oodseg/models';
import { calibrateModel } from '../calibration/index.js';
import { evaluateModel, type Evaluation } from '../evaluation/index.js';
import type { Plan } from './plan.js';
import type { Run } from './run-writer.js';
import { byWriter } from './by-writer.js';

/**
 * A score that never saw an outlier has no natural threshold. The paper's suits a long run, and
 * after a short one marks about half of the known objects as unknown.
 */
async function lacksThreshold(model: Model, { objective }: Plan): Promise<boolean> {
  const { spec } = model;
  const score = resolveScore(spec);
  const isSet = calibrationOf(model)[score] !== undefined || score in spec.thresholds;
  if (isSet || objective.needsNegatives) return false;
  return RECIPES[spec.recipe].belief !== undefined || (await trainedTasks(model)).instances;
}

/** Calibrates the stored model, on every rank alike, and gives the lines that tell the user so. */
async function calibrate(model: Model, data: DatasetSpec, run: Run): Promise<string[]> {
  const { out, ranks, emit } = run;
  const scores = [resolveScore(model.spec)];
  const report = await calibrateModel({
    ...{ model, data, scores },
    onThresholdProgress: (done, total) => emit({ type: 'calibration', done, total }),
  });
  await byWriter(ranks, () => saveCalibration(model, out));
  return [
    `The threshold of ${scores[0]} is calibrated to flag 5% of what is known in the validation split.`,
    ...report.notes,
  ];
}

/** Evaluates the run's model as it is stored, after calibrating it on `data` if it needs that. */
export async function finishRun(plan: Plan, data: DatasetSpec, run: Run): Promise<Evaluation> {
  const { out, ranks, emit } = run;
  const model = await loadModel(out);
  try {
    // Rank 0 decides once all have loaded the model, which calibrating replaces.
    const isLacking = await byWriter(ranks, () => lacksThreshold(model, plan));
    const notes = isLacking ? await calibrate(model, data, run) : [];
    const evaluation = await evaluateModel({
      ...{ model, data, ranks },
      onProgress: (done, total) => emit({ type: 'evaluation', done, total }),
    });
    for (const text of new Set([...notes, ...evaluation.notes])) {
      if (!plan.notes.includes(text)) emit({ type: 'note', text });
    }
    return evaluation;
  } finally {
    model.dispose();
  }
}
