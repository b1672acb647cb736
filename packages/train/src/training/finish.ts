// What follows the last step of a run.
import type { DatasetSpec } from '@oodseg/datasets';
import { calibrationOf, loadModel, RECIPES, resolveScore, saveCalibration } from '@oodseg/models';
import { trainedTasks, type Model } from '@oodseg/models';
import { calibrateModel } from '../calibration/index.js';
import { evaluateModel, type Evaluation } from '../evaluation/index.js';
import type { Plan } from './plan.js';

/** Where {@link finishRun} reports to. */
export interface FinishListeners {
  onNote(text: string): void;
  onCalibration(done: number, total: number): void;
  onEvaluation(done: number, total: number): void;
}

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

/** Evaluates the model in `out` as it is stored, after calibrating it on `data` if it needs that. */
export async function finishRun(
  out: string,
  plan: Plan,
  data: DatasetSpec,
  { onNote, onCalibration, onEvaluation }: FinishListeners,
): Promise<Evaluation> {
  const model = await loadModel(out);
  const notes: string[] = [];
  try {
    if (await lacksThreshold(model, plan)) {
      const scores = [resolveScore(model.spec)];
      const report = await calibrateModel({
        model,
        data,
        scores,
        onThresholdProgress: onCalibration,
      });
      await saveCalibration(model, out);
      notes.push(
        `The threshold of ${scores[0]} is calibrated to flag 5% of what is known in the validation split.`,
        ...report.notes,
      );
    }
    const evaluation = await evaluateModel({ model, data, onProgress: onEvaluation });
    for (const text of new Set([...notes, ...evaluation.notes])) {
      if (!plan.notes.includes(text)) onNote(text);
    }
    return evaluation;
  } finally {
    model.dispose();
  }
}
