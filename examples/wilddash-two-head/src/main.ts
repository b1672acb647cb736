// Segmentation and outlier detection in one pass (Bevandić et al. 2019): train, evaluate, look.
import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { useBackend } from '@oodseg/backend';
import { Random, type Negative, type Source } from '@oodseg/core';
import {
  generateNegative,
  listNegativePhotos,
  openDataset,
  parseDatasetSpec,
} from '@oodseg/datasets';
import { encodeJpeg, writeFileAtomic } from '@oodseg/io';
import { createPredictor, drawOverlay, loadModel } from '@oodseg/models';
import { evaluateModel, evaluateProtocol, readSettings, train } from '@oodseg/train';

// npm runs this in the example's folder; paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
const path = { type: 'string' } as const;
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { config: path, test: path, foreign: path, pasted: path },
});
const [inliers = 'scenes', negatives] = positionals;
const withLayout = (name: string): string =>
  name === 'scenes' || name.includes(':') ? name : `folder:${name}`;
const percent = (value?: number | null): string => (value == null ? '–' : (100 * value).toFixed(2));

// Opened now, so that a wrong path fails before the training and not after it.
const data = parseDatasetSpec(withLayout(values.test ?? inliers));
const testSet = await openDataset(data, 'evaluate');
for (const dir of [values.foreign, values.pasted]) if (dir) await listNegativePhotos(dir);

console.log(`Backend: ${await useBackend('auto')}`);
await mkdir('runs', { recursive: true });
const out = await mkdtemp(join('runs', 'two-head-'));

// One head learns the classes. The other learns to find negatives pasted into the same images.
await train({
  ...(values.config && (await readSettings(values.config))),
  ...{ data: withLayout(inliers), recipe: 'two-head', out },
  ...(negatives && { negatives }),
  onEvent(event) {
    if (event.type === 'note') console.log(event.text);
    if (event.type === 'step' && event.record.step % 25 === 0) {
      console.log(`Step ${event.record.step}/${event.steps}: loss ${event.record.loss.toFixed(3)}`);
    }
  },
});
const model = await loadModel(out);

/** Stand-ins for LSUN and Pascal VOC: negatives that training has not seen. */
const generated: Source<Negative> = {
  length: 256,
  load: async (index) => generateNegative({ random: new Random('held out', index) }),
};

/** WD-LSUN or WD-Pascal. Real images need a folder of real outliers. */
async function protocolAp(protocol: 'foreign' | 'pasted', score: string): Promise<string> {
  const outliers = values[protocol] ?? (data.layout === 'scenes' && generated);
  if (!outliers) return `needs --${protocol}`;
  const repeats = outliers === generated ? 2 : undefined;
  const { ap, notes } = await evaluateProtocol({ model, data, score, protocol, outliers, repeats });
  for (const note of notes) console.log(note);
  return `${percent(ap.mean)} ± ${percent(ap.deviation)}`;
}

// The paper's comparison: the outlier head against the class head's max-softmax.
for (const score of ['outlier-head', 'max-softmax']) {
  const { miou, mergedMiou, ap, wilddash } = await evaluateModel({ model, data, score });
  const hazards = (wilddash?.hazards ?? []).map(({ name, impact }) => [name, percent(impact)]);
  const results = {
    mIoU: percent(miou),
    'mIoU, outliers merged': percent(mergedMiou),
    'AP, labelled outliers': percent(ap),
    'AP, foreign images': await protocolAp('foreign', score),
    'AP, pasted objects': await protocolAp('pasted', score),
    ...(wilddash && { 'mIoU, negative images': percent(wilddash.negative) }),
    ...Object.fromEntries(hazards.map(([name, impact]) => [`Impact of ${name}`, impact])),
  };
  console.log(`\n${score}, in per cent, on the ${testSet.split ?? 'whole'} set`);
  for (const [name, value] of Object.entries(results)) console.log(`  ${name.padEnd(26)}${value}`);
}

const { image } = await testSet.load(0);
const predictor = createPredictor(model);
const overlay = drawOverlay(image, await predictor.predict(image), model.spec);
await writeFileAtomic(join(out, 'overlay.jpg'), await encodeJpeg(overlay));
console.log(`\nThe model and overlay.jpg, with outliers in white, are in ${out}`);
predictor.dispose();
model.dispose();
