import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { useBackend } from '@oodseg/backend';
import type { RgbImage } from '@oodseg/core';
import { ARCHITECTURES, createScoreRunner, exportLayers, exportOnnx } from '@oodseg/models';
import { modelToLayers, modelToOnnx, quantizeModel, resolveScore, saveModel } from '@oodseg/models';
import type { Model, ModelSpecOptions, OnnxOptions, ScoredImage } from '@oodseg/models';
import { beforeEach, expect, it } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { scaledError } from '#testing/gradients';
import { objectModel } from '#testing/object-model';
import { agreement, runOnnxFiles } from '#testing/onnx-files';
import { python } from '#testing/requirements';
import { batchOf, noiseImage, smallModel } from './small-model.js';

beforeEach(() => useBackend('onnx'));

const DETECTOR = { proposals: 16, maxDetections: 8, scoreThreshold: 0.01 };
const WIDE = { pyramid: 32, pyramidLevel: 32, blocks: [32, 32, 32] };
const MODELS: Record<string, () => Promise<Model>> = {
  ladder: () => smallModel(),
  'pixel-shuffle': () => smallModel({ architecture: 'pixel-shuffle', ladder: undefined, width: 8 }),
  'panoptic-deeplab': () => objectModel(),
  'fpn-mask-rcnn': () =>
    objectModel({ architecture: 'fpn-mask-rcnn', recipe: 'two-head', detector: DETECTOR }),
};

async function scoredBy(model: Model, image: RgbImage, score?: string): Promise<ScoredImage> {
  const scores = [resolveScore(model.spec, score)];
  const runner = createScoreRunner(model, { scores, instances: true, confidence: true });
  return runner.run(image).finally(runner.dispose);
}

it('tests every architecture', () => {
  expect(Object.keys(MODELS).sort()).toEqual(Object.keys(ARCHITECTURES).sort());
});

it("writes ONNX on which Python's onnxruntime gives what the predictor does", async (context) => {
  const interpreter = python(context, 'onnx', 'onnxruntime');
  const dir = await folderWith();
  // Both sides are padded, and the height by more than its own length.
  const [image, flat] = [noiseImage(100, 50), noiseImage(70, 9)];
  const backbone =
    (name: string, more: Partial<ModelSpecOptions> = {}) =>
    () =>
      smallModel({ backbone: name, ...more });
  const cases: Record<string, [() => Promise<Model>, OnnxOptions?]> = {
    ...Object.fromEntries(Object.entries(MODELS).map(([name, make]) => [name, [make]])),
    flat: [MODELS.ladder, { size: flat, input: 'float32', score: 'energy' }],
    mobile: [backbone('mobilenetv3-large')],
    dense: [backbone('densenet121')],
    int8: [backbone('resnet18', { ladder: WIDE }), { score: 'max-logit' }],
  };
  const expected: Record<string, ScoredImage> = {};
  const images: Record<string, RgbImage> = {};
  for (const [name, [make, options]] of Object.entries(cases)) {
    const model = await make();
    images[name] = options?.size ? flat : image;
    if (name === 'int8') await quantizeModel(model, [noiseImage(64, 64)]);
    const tensors = tf.memory().numTensors;
    await exportOnnx(model, join(dir, `${name}.onnx`), {
      size: image,
      confidence: true,
      ...options,
    });
    expect(tf.memory().numTensors).toBe(tensors);
    expected[name] = await scoredBy(model, images[name], options?.score);
    model.dispose();
  }

  const reports = await runOnnxFiles(interpreter, dir, images);
  for (const [name, { classes, scores, confidence, depth, objects }] of Object.entries(expected)) {
    const { values, domains, outputs } = reports[name];
    const { grid, detections } = objects ?? {};
    const wanted = {
      outlier: Object.values(scores)[0].data,
      // Random weights give steep logits, whose softmax shows any one level that rounds the other way.
      ...(name !== 'int8' && { confidence: confidence?.data }),
      depth: depth?.data,
      ...(grid && { centres: grid.heat, offsets: grid.offsets, probabilities: grid.probabilities }),
      ...detections,
    };
    expect(domains).toEqual(['']);
    expect(outputs.classes).toEqual([1, classes.height, classes.width]);
    expect(agreement(values.classes, classes.data), name).toBeGreaterThan(
      name === 'int8' ? 0.97 : 0.999,
    );
    for (const [output, data] of Object.entries(wanted)) {
      if (!data) expect(values[output]).toBeUndefined();
      else
        expect(scaledError(values[output], data), `${name} ${output}`).toBeLessThan(
          name === 'int8' ? 0.08 : 1e-3,
        );
    }
  }
  expect(reports['fpn-mask-rcnn'].values.scores[0]).toBeGreaterThan(0);
  expect(Object.keys(reports['panoptic-deeplab'].outputs)).toContain('centres');
  expect(reports.ladder.input).toEqual({
    name: 'image',
    type: 'tensor(uint8)',
    shape: [1, 50, 100, 3],
  });
  expect(reports.flat.input.type).toBe('tensor(float)');
  expect(reports.ladder.metadata).toMatchObject({
    classNames: ['road', 'car', 'sky'],
    classColors: Array(3).fill([0, 0, 0].map(() => expect.any(Number))),
    preprocessing: { scale: 1 },
    score: 'outlier-head',
    threshold: 0.5,
  });
  expect(reports.flat.metadata).toMatchObject({ score: 'energy', threshold: null });
  // The layout changes around the network, and not around each of its convolutions.
  expect(reports.dense.operators.Conv).toBeGreaterThan(120);
  expect(reports.dense.operators.Transpose).toBeLessThan(16);
  expect(reports.int8.operators.QLinearConv).toBeGreaterThan(20);
  expect(reports.int8.largestPair).toBe(128);
}, 120_000);

function loadLayers(files: Map<string, Uint8Array>, folder = ''): Promise<tfl.LayersModel> {
  const fetchFunc = async (url: unknown) => new Response(files.get(String(url).slice(1))?.slice());
  return tfl.loadLayersModel(tf.io.http(`/${folder}model.json`, { fetchFunc }));
}

it.each(Object.keys(MODELS))('writes a layers model of %s with the same outputs', async (name) => {
  const model = await MODELS[name]();
  const files = await modelToLayers(model);
  const loaded = await loadLayers(files);
  const { outputs } = loaded.getUserDefinedMetadata() as { outputs: string[] };
  tf.tidy(() => {
    const images = batchOf(noiseImage(64, 32));
    const expected = Object.values(model.forward(images)).flat();
    const actual = loaded.apply(model.normalize(images)) as tf.Tensor[];
    expect([outputs[0], outputs.length]).toEqual(['classLogits', expected.length]);
    expect(actual.map((one) => one.dataSync())).toEqual(expected.map((one) => one.dataSync()));
  });
  for (const [part, network] of Object.entries(model.parts)) {
    const weightsOf = (one: tfl.LayersModel) => one.getWeights().map((weight) => weight.dataSync());
    expect(weightsOf(await loadLayers(files, `${part}/`))).toEqual(weightsOf(network));
  }
  model.dispose();
});

it('replaces only an earlier export, and only when asked', async () => {
  const model = await smallModel();
  const dir = await folderWith({ 'old.onnx': 'old' });
  const [run, layers, old] = ['run', 'layers', 'old.onnx'].map((name) => join(dir, name));
  const size = { width: 32, height: 32 };
  await saveModel(model, run);
  const spec = readFileSync(join(run, 'model.json'));
  await expectRefusal(() => exportLayers(model, run, { overwrite: true }), 'never replaced');
  await expectRefusal(
    () => exportOnnx(model, join(run, 'model.json'), { overwrite: true }),
    '.onnx',
  );
  expect(readFileSync(join(run, 'model.json'))).toEqual(spec);
  expect(existsSync(join(run, 'weights.bin'))).toBe(false);

  await exportLayers(model, layers);
  await expectRefusal(() => exportLayers(model, layers), '--overwrite');
  await exportLayers(model, layers, { overwrite: true });
  await expectRefusal(() => exportOnnx(model, old, { size }), '--overwrite');
  expect(readFileSync(old, 'utf8')).toBe('old');
  const { bytes } = await exportOnnx(model, old, { size, overwrite: true });
  expect(readFileSync(old).equals(bytes)).toBe(true);
  model.dispose();
});

it('refuses what it cannot export', async () => {
  const model = await smallModel();
  await expectRefusal(
    () => modelToOnnx(model, { score: 'odin' }),
    'cannot be exported',
    'max-softmax',
  );
  await expectRefusal(() => modelToOnnx(model, { score: 'knn' }), 'oodseg calibrate');
  await expectRefusal(() => modelToOnnx(model, { size: { width: 5000, height: 32 } }), '4096');
  await expectRefusal(() => modelToOnnx(model, { size: { width: 0.5, height: 32 } }), 'whole');
  await useBackend('cpu');
  await expectRefusal(() => modelToOnnx(model), 'onnx');
  model.dispose();
});
