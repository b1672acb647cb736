import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { openDataset, parseDatasetSpec } from '@oodseg/datasets';
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { expectRefusal as expectInputError } from '#testing/folders';
import { createProgram } from '../src/program.js';
import { BIN, expectRefusal, oodseg } from './oodseg.js';

function helpOf(command: Command): string {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

const commandsOf = (program: Command) => [program, ...program.commands];

test.for(commandsOf(createProgram()).map((command) => [command.name(), helpOf(command)]))(
  'the examples of %s are lines that it takes',
  async ([name, help]) => {
    expect(help.match(/^Examples:$/gm)).toHaveLength(1);
    const examples = [...help.matchAll(/^ +oodseg (.+)$/gm)].map(([, args]) => args);
    expect(examples.length).toBeGreaterThan(1);
    for (const example of examples.filter((args) => !args.startsWith('help '))) {
      const program = createProgram();
      const ran: string[] = [];
      for (const command of program.commands) {
        command.action(() => {
          ran.push(command.name());
          [command.opts().data ?? []].flat().forEach((text) => parseDatasetSpec(text));
        });
      }
      await program.parseAsync(example.split(' '), { from: 'user' });
      expect(ran, example).toEqual([name === 'oodseg' ? expect.any(String) : name]);
    }
  },
);

test('docs/cli.md names every command and flag', () => {
  const page = readFileSync(new URL('../../../docs/cli.md', import.meta.url), 'utf8');
  const names = commandsOf(createProgram()).flatMap((command) => [
    command.name(),
    ...command.options.map(({ long }) => long),
  ]);
  expect(names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(page))).toEqual([]);
});

test('alone it prints its help, as plain text, and --version its version', async () => {
  const { code, stdout, stderr } = await oodseg('.', []);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^Usage: oodseg.*report.*Examples:/s);
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  expect(await oodseg('.', ['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test.for([
  ['predcit', /unknown command 'predcit'.*Did you mean predict\?/],
  ['help reprot', /unknown command 'reprot'.*Did you mean report\?/],
  ['doctor --jsno', /unknown option '--jsno'.*Did you mean --json\?/],
  ['predict x.jpg --out out --backend onx', /"onx" \(did you mean onnx\?\)/],
] as const)('%s gets a suggestion', async ([line, message]) => {
  expectRefusal(await oodseg('.', line.split(' ')), message);
});

test('so do layouts and splits', async () => {
  await expectInputError(() => parseDatasetSpec('camvd:data'), 'did you mean camvid?');
  await expectInputError(() => parseDatasetSpec('scene'), 'did you mean scenes?');
  await expectInputError(
    () => openDataset({ layout: 'scenes', split: 'vall' }, 'evaluate'),
    'did you mean val?',
  );
});

test('a closed pipe is no failure', async () => {
  const child = spawn(process.execPath, [BIN, '--help']);
  child.stdout.destroy();
  let stderr = '';
  child.stderr.on('data', (part) => (stderr += part));
  const [code] = await once(child, 'close');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});
