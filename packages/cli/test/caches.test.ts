import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { encodeJpeg } from '@oodseg/io';
import { pretrainedFile } from '@oodseg/pretrained';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { BIN } from './oodseg.js';

function node(cwd: string, args: string[], env = {}): Promise<{ stdout: string; stderr: string }> {
  const own = { OODSEG_CACHE: join(cwd, 'cache'), OODSEG_NO_CACHE: '', ...env };
  return promisify(execFile)(process.execPath, args, { cwd, env: { ...process.env, ...own } });
}

function onlyEntry(cwd: string): string {
  const names = readdirSync(join(cwd, 'cache/bytecode'));
  expect(names).toHaveLength(1);
  return join(cwd, 'cache/bytecode', names[0]);
}

/** `answer.cjs` is loaded after the command, and so through its cache. */
const ASKER = {
  'ask.cjs': `process.once('beforeExit', () => require('./answer.cjs'));`,
  'answer.cjs': `console.error('one');`,
};
const ask = async (cwd: string, env?: object): Promise<string> =>
  (await node(cwd, ['-r', './ask.cjs', BIN, 'predict', '--help'], env)).stderr;

test('a second launch writes the same files from the cache, unless a weight has changed', async () => {
  const { image } = generateScene({ random: new Random(1), size: { width: 64, height: 32 } });
  const weights = readFileSync(pretrainedFile());
  const cwd = await folderWith({ 'a.jpg': encodeJpeg(image), 'm.safetensors': weights });
  const within = (folder: string): string[] =>
    readdirSync(join(cwd, folder)).map((name) => join(cwd, folder, name));
  async function launch(): Promise<{ files: Buffer[]; entries: number[] }> {
    const flags = '--model m.safetensors --shorter-side 32 --backend onnx --out out';
    await node(cwd, [BIN, 'predict', 'a.jpg', ...flags.split(' ')]);
    // Anything that had to be compiled would have replaced an entry.
    const entries = [onlyEntry(cwd), ...within('cache/onnx')].map((file) => statSync(file).ino);
    return { files: within('out').map((file) => readFileSync(file)), entries };
  }
  const first = await launch();
  expect(first.entries).toHaveLength(2);
  expect(await launch()).toEqual(first);

  const last = weights.length - 4;
  weights.writeFloatLE(weights.readFloatLE(last) + 1, last);
  writeFileSync(join(cwd, 'm.safetensors'), weights);
  expect((await launch()).entries).toHaveLength(3);
});

test('a module that has changed, even to the same length, is compiled anew', async () => {
  const cwd = await folderWith(ASKER);
  expect(await ask(cwd)).toBe('one\n');
  writeFileSync(join(cwd, 'answer.cjs'), `console.error('two');`);
  expect(await ask(cwd)).toBe('two\n');
});

test('a module with import() still has it on a second launch', async () => {
  const answer = `import('node:path').then(({ basename }) => console.error(basename('a/b')));`;
  const cwd = await folderWith({ ...ASKER, 'answer.cjs': answer });
  expect([await ask(cwd), await ask(cwd)]).toEqual(['b\n', 'b\n']);
});

test('launches side by side leave one whole entry, and a damaged one is replaced', async () => {
  const cwd = await folderWith(ASKER);
  expect(await Promise.all([ask(cwd), ask(cwd), ask(cwd)])).toEqual(Array(3).fill('one\n'));
  truncateSync(onlyEntry(cwd), 1000);
  expect(await ask(cwd)).toBe('one\n');
  expect(statSync(onlyEntry(cwd)).size).toBeGreaterThan(1000);
});

test('a cache that cannot be written, or is switched off, goes unnoticed', async () => {
  const cwd = await folderWith(ASKER);
  expect(await ask(cwd, { OODSEG_CACHE: join(cwd, 'ask.cjs') })).toBe('one\n');
  expect(await ask(cwd, { OODSEG_NO_CACHE: '1' })).toBe('one\n');
  expect(existsSync(join(cwd, 'cache'))).toBe(false);
});
