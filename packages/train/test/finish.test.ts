import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { calibrationOf, loadModel } from '@oodseg/models';
import { evaluateModel, train } from '@oodseg/train';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';

beforeAll(() => useBackend('onnx'));

test.for([
  ['dirichlet', ['dirichlet-strength']],
  ['two-head', []],
] as const)('a %s run ends with %j calibrated', async ([recipe, scores]) => {
  const dir = await folderWith();
  const out = join(dir, 'run');
  const files = await writeSceneFolder(dir);
  const { evaluation } = await train({ ...SMALL_RUN, ...files, recipe, steps: 2, out });
  const model = await loadModel(out);
  expect(Object.keys(calibrationOf(model))).toEqual(scores);
  const stored = await evaluateModel({ model, data: { layout: 'folder', dir: join(dir, 'data') } });
  model.dispose();
  expect(evaluation).toEqual(stored);

  const spec = await readFile(join(out, 'model.json'), 'utf8');
  expect((await train({ out, resume: true })).evaluation).toEqual(stored);
  expect(await readFile(join(out, 'model.json'), 'utf8')).toBe(spec);
});
