// Objects with a class, a distance and an out-of-domain mark, learnt with no outlier data (Hammam
// et al. 2023): train a Dirichlet model and a plain one alike, compare them, and look.
import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { useBackend } from '@oodseg/backend';
import { openDataset, parseDatasetSpec } from '@oodseg/datasets';
import { encodeJpeg, writeFileAtomic } from '@oodseg/io';
import {
  createPredictor,
  drawOverlay,
  loadModel,
  saveCalibration,
  type Model,
} from '@oodseg/models';
import {
  calibrateModel,
  evaluateModel,
  overrideSettings,
  readSettings,
  train,
} from '@oodseg/train';

/** Each model gets the threshold at which it flags this share of the known objects that it finds. */
const FALSE_ALARM_RATE = 0.05;
/** Each recipe, and the outlier scores that it is judged by. */
const SCORES = { dirichlet: ['dirichlet-strength'], 'c-way': ['entropy', 'max-softmax'] };

// npm runs this in the example's folder; paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { config: { type: 'string' }, test: { type: 'string' } },
});
const [data = 'scenes'] = positionals;
const settings = values.config ? await readSettings(values.config) : {};
const percent = (value: number | null): string => (value === null ? '–' : (100 * value).toFixed(1));

// Opened now, so that a wrong path fails before the training and not after it.
const test = parseDatasetSpec(values.test ?? data);
const { image } = await (await openDataset(test, 'evaluate')).load(0);

console.log(`Backend: ${await useBackend('auto')}`);
await mkdir('runs', { recursive: true });
const folder = await mkdtemp(join('runs', 'instances-'));

/** Neither model sees an unknown object in training. */
async function trained(recipe: string): Promise<Model> {
  const out = join(folder, recipe);
  await train({
    ...overrideSettings({ architecture: 'panoptic-deeplab', ...settings }, { recipe }),
    ...{ data, out, evaluate: false, lossWeights: settings.lossWeights },
    onEvent(event) {
      if (event.type === 'note') console.log(event.text);
      if (event.type !== 'step' || event.record.step % 100 !== 0) return;
      console.log(`${recipe} ${event.record.step}/${event.steps}: ${event.record.loss.toFixed(3)}`);
    },
  });
  return loadModel(out);
}

const results: Record<string, Record<string, string>> = {};
for (const [recipe, scores] of Object.entries(SCORES)) {
  const model = await trained(recipe);
  await calibrateModel({
    model,
    data: parseDatasetSpec(data),
    scores,
    falsePositiveRate: FALSE_ALARM_RATE,
  });
  await saveCalibration(model, join(folder, recipe));
  for (const score of scores) {
    const found = await evaluateModel({
      model,
      data: test,
      score,
      falseAlarmRate: FALSE_ALARM_RATE,
    });
    results[`${recipe}, ${score}`] = {
      mIoU: percent(found.miou),
      AP50: percent(found.instanceAp50),
      'Right zone': percent(found.zoneQuality),
      'Unknowns found': percent(found.detectionRate),
      'Unknowns flagged': percent(found.unknownsFlagged),
    };
  }
  const predictor = createPredictor(model);
  const overlay = drawOverlay(image, await predictor.predict(image), model.spec);
  await writeFileAtomic(join(folder, `${recipe}.jpg`), await encodeJpeg(overlay));
  predictor.dispose();
  model.dispose();
}

console.log(`\nIn per cent, with ${percent(FALSE_ALARM_RATE)} of known objects wrongly flagged:`);
console.table(results);
console.log(`The models, and a picture of what each finds, are in ${folder}`);
