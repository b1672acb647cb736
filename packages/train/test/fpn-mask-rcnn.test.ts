import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { useBackend } from '@oodseg/backend';
import { allFinite, CITYSCAPES_CLASSES, Random, type Sample } from '@oodseg/core';
import { boxTargets, mixedBatch } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, writeFileAtomic } from '@oodseg/io';
import { createModel, loadModel, modelSpec, readVariables } from '@oodseg/models';
import { createScoreRunner, PAPER_DETECTOR, trainedTasks } from '@oodseg/models';
import { createTrainingStep, predictFiles, train, type TrainingEvent } from '@oodseg/train';
import { SMALL_DETECTOR } from '#testing/conformance/detector-case';
import { folderWith } from '#testing/folders';
import { scaledError } from '#testing/gradients';
import { lacking } from '#testing/requirements';
import { taskTerms } from '../src/training/objectives/tasks.js';
import { planRun } from '../src/training/plan.js';

const SIZE = { width: 64, height: 32 };
const scene = generateScene({ random: new Random(1), size: SIZE });
const SMALL_SPEC = { ...SMALL_DETECTOR, classes: SCENE_CLASSES, recipe: 'c-way' };

/** Writes the scene as Cityscapes' training and validation frame, and gives its `data` setting. */
async function writeScene(dir: string): Promise<string> {
  const idOf = (label: number): number =>
    CITYSCAPES_CLASSES.find(({ name }) => name === SCENE_CLASSES[label]?.name)?.labelId ?? 0;
  const ids = scene.labels.data.map(idOf);
  const objects = Uint16Array.from(scene.instances.data, (n, at) =>
    n ? 1000 * ids[at] + n : ids[at],
  );
  for (const frame of ['train/city/a_0_0', 'val/city/b_0_0']) {
    const write = async (path: string, bytes: Promise<Uint8Array>): Promise<void> =>
      writeFileAtomic(join(dir, path), await bytes);
    await write(`leftImg8bit/${frame}_leftImg8bit.jpg`, encodeJpeg(scene.image));
    await write(`gtFine/${frame}_gtFine_labelIds.png`, encodeLabelPng({ ...SIZE, data: ids }));
    await write(
      `gtFine/${frame}_gtFine_instanceIds.png`,
      encodeLabelPng({ ...SIZE, data: objects }),
    );
  }
  return `cityscapes:${dir}`;
}

describe.each(['onnx', 'tensorflow'])('on %s', (backend) => {
  test.for(['c-way', 'dirichlet', 'prior', 'evidential'])(
    'a %s detector trains, is evaluated, and predicts from its files',
    async (recipe, context) => {
      await useBackend(backend).catch((error: Error) => lacking(context, 'addon', error.message));
      const dir = await folderWith();
      const [out, photo] = [
        join(dir, 'run'),
        join(dir, 'leftImg8bit/val/city/b_0_0_leftImg8bit.jpg'),
      ];
      const events: TrainingEvent[] = [];
      const { evaluation } = await train({
        ...{ ...SMALL_DETECTOR, recipe, data: await writeScene(dir), out },
        ...{ steps: 2, batchSize: 2, crop: SIZE, maxInstances: 1, workers: 1 },
        onEvent: (event) => events.push(event),
      });
      const records = events.flatMap((event) => (event.type === 'step' ? event.record : []));
      expect(records.map(({ loss, terms }) => loss < Infinity && terms.mask > 0)).toEqual([
        true,
        true,
      ]);
      const notes = events.flatMap((event) => (event.type === 'note' ? event.text : []));
      expect(notes.filter((note) => note.includes('raise maxInstances'))).toHaveLength(1);
      expect(evaluation?.instanceAp50).toEqual(expect.any(Number));

      const model = await loadModel(out);
      await predictFiles({ model, inputs: [photo], out: dir });
      model.dispose();
      const found: { label: number }[] = JSON.parse(
        await readFile(join(dir, 'b_0_0_leftImg8bit.instances.json'), 'utf8'),
      );
      expect(found.some(({ label }) => model.spec.classes[label]?.isThing)).toBe(true);
    },
  );
});

test('frames without instance labels train no instance head, and empty ones only background', async () => {
  await useBackend('onnx');
  const model = await createModel(modelSpec({ ...SMALL_SPEC, tasks: { depth: false } }));
  const objective = { needsNegatives: false, terms: taskTerms(model.spec) };
  const step = createTrainingStep(model, {
    objective,
    freezeBackbone: true,
    returnGradients: true,
  });
  async function learners(frame: Sample): Promise<string[]> {
    const batch = await mixedBatch({
      ...{ seed: 1, step: 0, batchSize: 2, crop: SIZE },
      inliers: { length: 1, load: async () => frame },
      targets: (crop) => boxTargets(crop, { things: [5, 6], maxInstances: 8 }),
    });
    const { gradients } = await step.run(batch, { step: 1, learningRate: 1e-3 });
    expect([...gradients.values()].every(allFinite)).toBe(true);
    return [
      'rpn.objectness',
      'rpn.deltas',
      'box_head.classes',
      'box_head.deltas',
      'mask_head.0.conv',
    ].filter((layer) => gradients.get(`${layer}/kernel`)!.some(Boolean));
  }
  const maskVariance = async () =>
    (await readVariables(model.variables())).get('mask_head.0.norm/moving_variance')!.data;

  expect(await learners({ image: scene.image, labels: scene.labels })).toEqual([]);
  expect((await trainedTasks(model)).instances).toBe(false);
  const road = { ...SIZE, data: new Uint8Array(scene.labels.data.length) };
  expect(await learners({ ...scene, labels: road })).toEqual([
    'rpn.objectness',
    'box_head.classes',
  ]);
  expect([...new Set(await maskVariance())]).toEqual([1]);
  const before = tf.memory().numTensors;
  expect(await learners(scene)).toHaveLength(5);
  expect(tf.memory().numTensors).toBe(before);
  expect(await maskVariance()).not.toContain(1);
  step.dispose();
});

test('masks do not depend on how many objects were found, and none is an empty list', async () => {
  await useBackend('onnx');
  async function detect(scoreThreshold: number) {
    const detector = { anchorScale: 2, proposals: 24, maxDetections: 40, scoreThreshold };
    const model = await createModel(modelSpec({ ...SMALL_SPEC, detector }));
    model.exampleCounts.instances!.assign(tf.ones([1]));
    const runner = createScoreRunner(model, { scores: ['max-softmax'], instances: true });
    const before = tf.memory().numTensors;
    const { scores, masks } = (await runner.run(scene.image)).objects!.detections!;
    runner.dispose();
    expect(tf.memory().numTensors).toBe(before);
    return { scores: scores.filter(Boolean), masks };
  }
  const many = await detect(0);
  const few = await detect((many.scores[2] + many.scores[3]) / 2);
  expect([many.scores.length > 16, few.scores.length]).toEqual([true, 3]);
  const [expected, actual] = [many, few].map(({ masks }) => masks.slice(0, 3 * 28 * 28));
  expect(scaledError(actual, expected)).toBeLessThan(1e-5);
  expect((await detect(0.99)).scores).toHaveLength(0);
});

test("detector settings go over the data's defaults, and other architectures refuse them", async () => {
  const settings = { data: 'scenes', architecture: 'fpn-mask-rcnn' };
  const [plain, changed] = [
    await planRun(settings),
    await planRun({ ...settings, detector: { regions: 12 } }),
  ];
  expect(plain.spec.detector).not.toEqual(PAPER_DETECTOR);
  expect(changed.config.detector).toEqual({ ...plain.spec.detector, regions: 12 });
  expect(() => modelSpec({ classes: SCENE_CLASSES, detector: {} })).toThrow(/no setting detector/);
  expect(() => modelSpec({ ...SMALL_SPEC, detector: { regions: 2 } })).toThrow(/detector.regions/);
});
