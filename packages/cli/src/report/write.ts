import { basename, resolve } from 'node:path';
import { evenlySpaced } from '@oodseg/core';
import { openDataset, parseDatasetSpec, type Dataset } from '@oodseg/datasets';
import { writeFileAtomic } from '@oodseg/io';
import { loadModel, thresholdOf, type Model } from '@oodseg/models';
import { readLog, RUN_FILES, type TrainingResult } from '@oodseg/train';
import { reportPage } from './page.js';
import { drawExamples } from './pictures.js';
import type { Run } from './run.js';

const TYPICAL_IMAGES = 4;

/** What is known of a run without its model. */
type Facts = Pick<Run, 'name' | 'config' | 'log' | 'data' | 'evaluation'>;

/** Completes a run with pictures of a few typical images of `dataset` and, if wanted, the worst. */
export async function illustrate(
  facts: Facts,
  model: Model,
  dataset: Dataset,
  withWorst: boolean,
): Promise<Run> {
  const { evaluation } = facts;
  const score = evaluation?.score ?? undefined;
  const worst = new Set(withWorst ? evaluation?.worstImages.map(({ stem }) => stem) : []);
  const others = dataset.stems.filter((stem) => !worst.has(stem));
  const typical = evenlySpaced(others.length, TYPICAL_IMAGES).map((at) => others[at]);
  const stems = [...typical, ...worst];
  return {
    ...facts,
    spec: model.spec,
    examples: await drawExamples(model, dataset, stems, score),
    marksOutliers: thresholdOf(model, score) !== undefined,
  };
}

/** Writes `report.html` into the finished run `out`, and returns its absolute path. */
export async function writeReport(
  out: string,
  { config, evaluation }: TrainingResult,
): Promise<string> {
  const [data] = config.data;
  const dataset = await openDataset(parseDatasetSpec(data), evaluation ? 'evaluate' : 'train');
  const facts = { name: basename(resolve(out)), config, log: await readLog(out), data, evaluation };
  const model = await loadModel(out);
  const run = await illustrate(facts, model, dataset, true).finally(() => model.dispose());
  const path = resolve(out, RUN_FILES.report);
  await writeFileAtomic(path, reportPage(run));
  return path;
}
