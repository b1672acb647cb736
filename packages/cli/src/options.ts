import { lookUp } from '@oodseg/core';
import { InvalidArgumentError, Option } from 'commander';

const BACKENDS = ['auto', 'xla', 'onnx', 'tensorflow', 'wasm', 'cpu'];

/** `--backend NAME`, for every command that runs a model. Pass its value to `startBackend`. */
export function backendOption(): Option {
  const names = Object.fromEntries(BACKENDS.map((name) => [name, name]));
  return new Option('--backend <name>', `one of ${BACKENDS.join(', ')}`)
    .default('auto')
    .argParser((name) => lookUp('backend', names, name));
}

/** `--data LAYOUT:DIR`. Its value is the text as typed, for `parseDatasetSpec`. */
export function dataOption(): Option {
  return new Option(
    '--data <layout:dir>',
    'a dataset, such as camvid:DIR, cityscapes:DIR or folder:DIR; scenes takes no folder',
  );
}

/** Parses a flag's value as a whole number from `least` up. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
  };
}

/** Parses a flag's value as a finite number. */
export function finiteNumber(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number.');
}
