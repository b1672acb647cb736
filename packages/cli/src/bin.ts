#!/usr/bin/env node
import { createRequire } from 'node:module';
import { keepBytecode } from './bytecode.js';
import { outliveOutput } from './streams.js';

type Program = Pick<typeof import('./program.js'), 'run'>;

/**
 * Node parses TensorFlow.js three times over to `import` it, and once to `require` it. That counts
 * in a command as short as `predict`, which therefore runs the CommonJS builds, from bytecode.
 */
async function loadProgram(command?: string): Promise<Program> {
  if (command !== 'predict') return import('./program.js');
  const code = process.env.OODSEG_NO_CACHE ? undefined : keepBytecode();
  const program = createRequire(import.meta.url)('@oodseg/cli') as typeof import('./index.js');
  if (code) program.keepPrograms(code);
  return program;
}

outliveOutput();
const args = process.argv.slice(2);
void loadProgram(args[0]).then(({ run }) => run(args));
