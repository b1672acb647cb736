// Segmentation and outlier detection in one pass (Bevandić et al. 2019): train, evaluate, look.
import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { useBackend } from '@oodseg/backend';
import { openDataset, parseDatasetSpec } from '@oodseg/datasets';
import { encodeJpeg, writeFileAtomic } from '@oodseg/io';
import { createPredictor, drawOverlay, loadModel } from '@oodseg/models';
import { evaluateModel, readSettings, train } from '@oodseg/train';

// npm runs this in the example's folder; paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { config: { type: 'string' } },
});
const [dataset = 'scenes', negatives] = positionals;
const data = dataset === 'scenes' || dataset.includes(':') ? dataset : `folder:${dataset}`;

console.log(`Backend: ${await useBackend('auto')}`);
await mkdir('runs', { recursive: true });
const out = await mkdtemp(join('runs', 'two-head-'));

// One head learns the classes. The other learns to find negatives pasted into the same images.
const { evaluation } = await train({
  ...(values.config && (await readSettings(values.config))),
  data,
  negatives,
  recipe: 'two-head',
  out,
  onEvent(event) {
    if (event.type === 'note') console.log(event.text);
    if (event.type === 'step' && event.record.step % 25 === 0) {
      console.log(`Step ${event.record.step}/${event.steps}: loss ${event.record.loss.toFixed(3)}`);
    }
  },
});

// The paper's comparison: the outlier head against the class head's max-softmax.
const model = await loadModel(out);
const spec = parseDatasetSpec(data);
if (evaluation) {
  const softmax = await evaluateModel({ model, data: spec, score: 'max-softmax' });
  console.table({
    'outlier head': { mIoU: evaluation.miou, AP: evaluation.ap, FPR95: evaluation.fpr95 },
    'max-softmax': { mIoU: softmax.miou, AP: softmax.ap, FPR95: softmax.fpr95 },
  });
}

const images = await openDataset(spec, evaluation ? 'evaluate' : 'train');
const { image } = await images.load(0);
const predictor = createPredictor(model);
const overlay = drawOverlay(image, await predictor.predict(image), model.spec);
await writeFileAtomic(join(out, 'overlay.jpg'), await encodeJpeg(overlay));
console.log(`The model and overlay.jpg, with outliers in white, are in ${out}`);
predictor.dispose();
model.dispose();
