import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { folderIn, installedNames, run } from './project.js';
import { commands } from './readme.js';

const { installed } = inject('shared');

test('the commands of the README run, with only @oodseg/cli installed', async () => {
  const folder = await folderIn(installed);
  const lines = commands(join(installed, 'node_modules/@oodseg/cli'), 'npx oodseg');
  for (const words of lines) {
    const shorter = words[2] === 'train' ? ['--steps', '2', '--batch-size', '2'] : [];
    const { stderr } = await run(folder, [...words, ...shorter]);
    expect(stderr).toMatch(/^Backend: onnx/m);
    expect(stderr).not.toMatch(/WebAssembly|TensorFlow\.js/);
  }
  for (const file of ['runs/first/report.html', 'first.onnx'])
    expect(existsSync(join(folder, file))).toBe(true);
  for (const out of ['predictions', 'runs/first/predictions']) {
    expect(readdirSync(join(folder, out))).toContain('street.outlier.npy');
  }
});

test('npx finds the command by the name of the package', async () => {
  const { stdout } = await run(installed, ['npx', '@oodseg/cli', '--help']);
  expect(stdout).toMatch(/^Usage: oodseg/);
});

test.runIf(process.platform === 'linux' && process.arch === 'x64')(
  'the native runtime works though npm dropped onnxruntime-node, whose download failed',
  async () => {
    expect(await installedNames(installed)).not.toContain('onnxruntime-node');
    const { stdout } = await run(installed, ['npx', 'oodseg', 'doctor']);
    expect(stdout).toMatch(/ONNX Runtime [\d.]+ on the CPU/);
  },
);

test('asking for a GPU where there is none gives one line', async () => {
  const predict = ['npx', 'oodseg', 'predict', 'street.jpg', '--out', 'out', '--backend', 'xla'];
  await expect(run(await folderIn(installed), predict)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^(Model: .*\n)?error: The xla backend cannot start\. .+\n$/),
  });
});
