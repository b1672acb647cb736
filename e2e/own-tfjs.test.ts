// One project that grows from test to test, as a user's does.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { appIn, install, installedNames, newProject, run } from './project.js';

const shared = inject('shared');
const project = await newProject(shared);
const CORE = '@tensorflow/tfjs-core';

async function resultOf(script: string): Promise<{ loss: number }> {
  const { stdout, stderr } = await run(await appIn(project, 'own-tfjs'), ['node', script]);
  expect(stderr).not.toMatch(/already|overrid|overwrit/i);
  expect((await installedNames(project)).filter((name) => name === CORE)).toEqual([CORE]);
  return JSON.parse(stdout);
}

test('@oodseg/metrics installs no tfjs', async () => {
  await install(shared, project, '@oodseg/metrics');
  const names = await installedNames(project);
  expect(names).toContain('@oodseg/metrics');
  expect(names.filter((name) => name.startsWith('@tensorflow/'))).toEqual([]);
});

test("@oodseg/losses takes the tensors of the user's tfjs, and installs no native code", async () => {
  await install(shared, project, `${CORE}@4.22.0`, '@tensorflow/tfjs-backend-cpu@4.22.0');
  await install(shared, project, '@oodseg/losses');
  const files = readdirSync(join(project, 'node_modules'), { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => /\.(node|so|dylib|dll)$/.test(file))).toEqual([]);
  expect(await resultOf('loss.js')).toEqual({
    loss: expect.closeTo(Math.LN2, 5),
    gradient: [expect.closeTo(-0.5, 5), expect.closeTo(0.5, 5)],
  });
});

test('a head trains and reloads in a model of the all-in-one tfjs package', async () => {
  await install(shared, project, '@tensorflow/tfjs@4.22.0', '@oodseg/heads');
  expect(await resultOf('head.js')).toEqual({ loss: expect.closeTo(0, 1), isOutlier: [0, 1] });
});

test('beside an older tfjs, npm refuses and names the version that is needed', async () => {
  const refused = install(shared, await newProject(shared), `${CORE}@4.10.0`, '@oodseg/losses');
  await expect(refused).rejects.toThrow(/peer @tensorflow\/tfjs-core@"\^?4\.22\.0" from/);
});
