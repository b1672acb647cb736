import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { useBackend } from '@oodseg/backend';
import type { Batch } from '@oodseg/data-pasting';
import { readSafetensors, type NamedArrays } from '@oodseg/io';
import { assignVariables, createModel, createPredictor, loadModel } from '@oodseg/models';
import {
  loadModelSpec,
  modelSpec,
  readVariables,
  saveModel,
  type Model,
  type ModelSpec,
} from '@oodseg/models';
import { relativeError } from '#testing/gradients';
import { python } from '#testing/requirements';
import type { AdamOptions } from '../src/training/adam.js';
import { DEFAULTS } from '../src/training/defaults.js';
import { createTrainingStep } from '../src/training/step.js';

/** `loss`, `gradient/NAME` for each weight, and `change/NAME` for each weight and statistic. */
type StepRecord = Map<string, Float32Array>;

// Written by `python -m reference.golden.twin`, with the settings below.
const FIXTURES = fileURLToPath(new URL('fixtures/twin', import.meta.url));
const GOLDEN_RATE = 4e-4;
const GOLDEN_ADAM = { epsilon: 1e-5, weightDecay: 1e-4, amsgrad: true };
const BUCKETS = 61;

const arraysOf = (tensors: NamedArrays): StepRecord =>
  new Map([...tensors].map(([name, { data }]) => [name, data]));
const only = (record: StepRecord, pattern: RegExp): StepRecord =>
  new Map([...record].filter(([name]) => pattern.test(name)));

const golden = arraysOf((await readSafetensors(join(FIXTURES, 'step.safetensors'))).tensors);
const batch = await readBatch();

async function readBatch(): Promise<Batch> {
  const { tensors } = await readSafetensors(join(FIXTURES, 'batch.safetensors'));
  const [count, height, width] = tensors.get('labels')!.shape;
  const bytes = (name: string) => Uint8Array.from(tensors.get(name)!.data);
  return { images: bytes('images'), labels: bytes('labels'), count, size: { height, width } };
}

async function recordStep(
  model: Model,
  learningRate: number,
  adam?: Partial<AdamOptions>,
): Promise<StepRecord> {
  const before = arraysOf(await readVariables(model.variables()));
  const step = createTrainingStep(model, { adam, returnGradients: true });
  const { loss, gradients } = await step.run(batch, { step: 1, learningRate });
  const record: StepRecord = new Map([['loss', Float32Array.of(loss)]]);
  for (const [name, gradient] of gradients) record.set(`gradient/${name}`, gradient);
  for (const [name, { data }] of await readVariables(model.variables())) {
    const start = before.get(name)!;
    record.set(
      `change/${name}`,
      data.map((value, at) => value - start[at]),
    );
  }
  step.dispose();
  model.dispose();
  return record;
}

/** The golden file holds each tensor with element i added into bucket i mod `BUCKETS`. */
function folded(record: StepRecord): StepRecord {
  const fold = (values: Float32Array) => {
    const sums = new Float64Array(Math.min(BUCKETS, values.length));
    values.forEach((value, at) => (sums[at % BUCKETS] += value));
    return Float32Array.from(sums);
  };
  return new Map([...record].map(([name, values]) => [name, fold(values)]));
}

const PARTS = {
  loss: /^loss$/,
  gradients: /^gradient\//,
  statistics: /^change\/.*moving_/,
  updates: /^change\/(?!.*moving_)/,
};
type Tolerances = Record<keyof typeof PARTS, number>;

function expectSameStep(actual: StepRecord, expected: StepRecord, tolerances: Tolerances): void {
  for (const [part, tolerance] of Object.entries(tolerances)) {
    const [ours, theirs] = [actual, expected].map((all) =>
      only(all, PARTS[part as keyof Tolerances]),
    );
    expect([...ours.keys()].sort()).toEqual([...theirs.keys()].sort());
    const errors = [...theirs].map(
      ([name, values]) => [name, relativeError(ours.get(name)!, values)] as const,
    );
    expect(errors.filter(([, error]) => !(error < tolerance))).toEqual([]);
  }
}

describe('a step of the tiny two-head model', () => {
  // An update of 1e-4 to a weight near 1 is only as exact as float32's step there, 1e-7.
  const tolerances = { loss: 1e-6, gradients: 2e-4, statistics: 2e-5, updates: 2e-3 };
  const stepOn = async (backend: string) => {
    await useBackend(backend);
    return recordStep(await loadModel(FIXTURES), GOLDEN_RATE, GOLDEN_ADAM);
  };
  let plain: StepRecord;
  let compiled: StepRecord;
  beforeAll(async () => {
    plain = await stepOn('cpu');
    compiled = await stepOn('onnx');
  });

  test('matches PyTorch on plain tfjs', () => expectSameStep(folded(plain), golden, tolerances));
  test('matches PyTorch when compiled', () => expectSameStep(folded(compiled), golden, tolerances));
  test('is the same compiled and plain', () => expectSameStep(compiled, plain, tolerances));
});

/** The stored model under another recipe. `heads.safetensors` has the weights that differ. */
async function variantModel(variant: string, changes: Partial<ModelSpec>): Promise<Model> {
  const model = await createModel({ ...(await loadModelSpec(FIXTURES)), ...changes });
  const read = async (file: string) => (await readSafetensors(join(FIXTURES, file))).tensors;
  const [shared, own] = [await read('weights.safetensors'), await read('heads.safetensors')];
  const tensors = [...model.variables().keys()].map(
    (name) => [name, own.get(`${variant}/${name}`) ?? shared.get(name)!] as const,
  );
  assignVariables(model.variables(), new Map(tensors), FIXTURES);
  return model;
}

test.each<[string, Partial<ModelSpec>, string[]?]>([
  ['c-way', {}],
  ['outlier-exposure', {}],
  ['outlier-aux', { recipe: 'two-head', recipeOptions: { outlierAux: true } }],
  ['c-plus-one', {}],
  ['multi-label', {}],
  ['confidence', {}, ['confidence', 'hinted']],
  ['dense-hybrid', {}],
  ['energy-margin', {}],
  ['dirichlet', { recipeOptions: { ilvi: false } }],
  ['literal', { recipe: 'dirichlet', recipeOptions: { ilvi: false, mode: 'literal' } }],
  ['prior', {}],
  ['evidential', {}],
])('the %s loss matches PyTorch', async (variant, changes, steps = [variant]) => {
  await useBackend('onnx');
  const model = await variantModel(variant, { recipe: variant, ...changes });
  const step = createTrainingStep(model, { returnGradients: true });
  for (const [done, name] of steps.entries()) {
    const { loss, gradients } = await step.run(batch, { step: done + 1, learningRate: 0 });
    const stem = folded(gradients).get('conv1/kernel')!;
    expect(relativeError(Float32Array.of(loss), golden.get(`${name}/loss`)!)).toBeLessThan(1e-5);
    expect(relativeError(stem, golden.get(`${name}/gradient/conv1/kernel`)!)).toBeLessThan(2e-4);
  }
  step.dispose();
  model.dispose();
});

test('the outlier score of a prediction matches PyTorch', async () => {
  await useBackend('onnx');
  const side = 64;
  const data = batch.images.filter((_, at) => {
    const pixel = Math.floor(at / 3);
    return pixel % batch.size.width < side && pixel < side * batch.size.width;
  });
  const predictor = createPredictor(await loadModel(FIXTURES));
  const { outlier } = await predictor.predict({ width: side, height: side, data });
  const ours = folded(new Map([['outlier', outlier.data]])).get('outlier')!;
  expect(relativeError(ours, golden.get('outlier')!)).toBeLessThan(1e-5);
});

test('a compiled resnet18 step with the default optimiser matches a live twin', async (context) => {
  const interpreter = python(context, 'torch', 'timm', 'safetensors');
  const dir = mkdtempSync(join(tmpdir(), 'oodseg-twin-'));
  context.onTestFinished(() => rmSync(dir, { recursive: true }));
  await useBackend('onnx');
  const { classes } = await loadModelSpec(FIXTURES);
  const model = await createModel(modelSpec({ classes }), { weights: 'none' });
  await saveModel(model, dir);
  copyFileSync(join(FIXTURES, 'batch.safetensors'), join(dir, 'batch.safetensors'));
  execFileSync(interpreter, ['-m', 'reference.twin.record_step', dir]);

  const twin = arraysOf((await readSafetensors(join(dir, 'step.safetensors'))).tensors);
  const ours = await recordStep(model, DEFAULTS.learningRate);
  // Adam's first step is the sign of the gradient, which rounding decides where that is near zero.
  for (const [name, gradient] of only(twin, PARTS.gradients)) {
    const floor = gradient.reduce((sum, value) => sum + Math.abs(value), 0) / gradient.length / 5;
    const change = name.replace('gradient/', 'change/');
    for (const record of [ours, twin]) {
      record.set(
        change,
        record.get(change)!.filter((_, at) => Math.abs(gradient[at]) >= floor),
      );
    }
  }
  // Among this many ReLUs rounding may tip one, which moves the gradients before it by up to 1%.
  expectSameStep(ours, twin, { loss: 1e-5, gradients: 2e-2, statistics: 1e-4, updates: 2e-2 });
});
