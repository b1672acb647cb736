import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createProgram } from '@oodseg/cli';
import { parse } from 'shell-quote';
import { ROOT } from '../paths.js';
import { blocksOf } from './blocks.js';

const CALL = /(?:^|\s)oodseg(?: --)? (.*)/;

/** Why the real command line would refuse these words, if it would. No command is run. */
function faultOf(text: string, isWhole: boolean): string | undefined {
  const tokens = parse(text, (variable) => variable);
  const end = tokens.findIndex((token) => typeof token !== 'string' && !('pattern' in token));
  const [name, ...words] = tokens
    .slice(0, end < 0 ? undefined : end)
    .map((token) => (typeof token === 'string' ? token : 'files'));
  // Capitals stand for what the reader fills in.
  if (name === 'help' || /^(-|[A-Z…])/.test(name)) return undefined;
  const command = createProgram().commands.find((candidate) => candidate.name() === name);
  if (!command) return `there is no command "${name}"`;

  const flags = words.filter((word) => /^--[a-z]/.test(word)).map((word) => word.split('=')[0]);
  if (flags.includes('--help')) return undefined;
  const unknown = flags.find((flag) => !command.options.some(({ long }) => long === flag));
  if (unknown) return `${name} has no flag ${unknown}`;
  const missing = command.options.find(
    ({ mandatory, defaultValue, long = '' }) =>
      mandatory && defaultValue === undefined && !flags.includes(long),
  );
  return isWhole && !text.includes('…') && missing ? `${name} needs ${missing.long}` : undefined;
}

/** Checks each `oodseg …` in the shell blocks and the inline code of a Markdown file. */
export function checkCommands(file: string): string[] {
  const lines = blocksOf(file)
    .filter(({ language }) => language === 'sh')
    .flatMap(({ code }) => code.replaceAll('\\\n', ' ').split('\n'))
    .map((line) => line.replace(/(^|\s)#.*/, ''));
  const inline = readFileSync(join(ROOT, file), 'utf8').match(/(?<=`)oodseg [^`\n]+(?=`)/g) ?? [];
  return [...lines, ...inline].flatMap((line, index) => {
    const words = CALL.exec(line)?.[1];
    const fault = words && faultOf(words, index < lines.length);
    return fault ? [`${file}: ${fault}, in "${line.trim()}".`] : [];
  });
}
