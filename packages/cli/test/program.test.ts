import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { InputError } from '@oodseg/core';
import { expect, test } from 'vitest';
import { describeError } from '../src/errors.js';

const ENTRY = new URL('../dist/index.js', import.meta.url);

test.each([
  { args: ['--help'], output: /train.*evaluate.*predict.*score/s },
  { args: ['score', '--data', 'scenes', '--predictions', 'nowhere'], output: /nowhere/ },
])('$args.0 does not load TensorFlow.js', ({ args, output }) => {
  const script = `
    await (await import(${JSON.stringify(ENTRY)})).run(${JSON.stringify(args)});
    console.log('tfjs loaded:', '_tfGlobals' in globalThis);`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    encoding: 'utf8',
  });
  expect(stdout + stderr).toMatch(output);
  expect(stdout).toContain('tfjs loaded: false');
});

test('an error is one line, whatever a file name holds', () => {
  expect(describeError(new InputError('a\nb\x1b[2J.png is empty.'))).toBe(
    'error: a b [2J.png is empty.',
  );
  expect(describeError(new TypeError('broken'))).toMatch(/^error: broken .*OODSEG_DEBUG/);
});
