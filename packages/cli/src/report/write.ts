import { basename, resolve } from 'node:path';
import { openDataset, parseDatasetSpec } from '@oodseg/datasets';
import { writeFileAtomic } from '@oodseg/io';
import { loadModel, thresholdOf } from '@oodseg/models';
import { readLog, RUN_FILES, type TrainingResult } from '@oodseg/train';
import { reportPage } from './page.js';
import { drawExamples } from './pictures.js';

/** Writes `report.html` into the finished run `out`, and returns its absolute path. */
export async function writeReport(
  out: string,
  result: TrainingResult,
  backend: string,
): Promise<string> {
  const data = parseDatasetSpec(result.config.data[0]);
  const dataset = await openDataset(data, result.evaluation ? 'evaluate' : 'train');
  const model = await loadModel(out);
  const marksOutliers = thresholdOf(model) !== undefined;
  const examples = await drawExamples(model, dataset).finally(() => model.dispose());
  const path = resolve(out, RUN_FILES.report);
  const name = basename(resolve(out));
  const { classes } = model.spec;
  const log = await readLog(out);
  const report = { ...result, name, backend, classes, log, examples, marksOutliers };
  await writeFileAtomic(path, reportPage(report));
  return path;
}
