import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const MAIN = fileURLToPath(new URL('../testing/fuzz/main.ts', import.meta.url));

it('ends every damaged input in a result or an InputError, in bounded time and memory', async ({
  signal,
}) => {
  const args = ['--max-old-space-size=512', '--import', 'tsx', MAIN, '1', '300'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { signal });
  const lines = stdout.trimEnd().split('\n');
  // Each reader must have met both outcomes, or the damage is too light or too heavy to show much.
  expect(lines.filter((line) => !/^[\w-]+: [1-9]\d* read, [1-9]\d* refused$/.test(line))).toEqual(
    [],
  );
  expect(lines).toHaveLength(15);
});
