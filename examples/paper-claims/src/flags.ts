import { resolve } from 'node:path';
import { openDataset, parseDatasetSpec, type DatasetSpec } from '@oodseg/datasets';
import { overrideSettings, readSettings, type Settings } from '@oodseg/train';
import { Command, InvalidArgumentError } from 'commander';

/** The flags that are training settings. */
type BudgetFlags = Pick<
  Settings,
  'steps' | 'batchSize' | 'crop' | 'architecture' | 'backbone' | 'width' | 'ladder' | 'seed'
>;

/** The flags that both commands take. */
export interface Flags extends BudgetFlags {
  readonly data: string;
  readonly out: string;
  readonly config?: string;
  readonly test?: string;
  readonly maxImages?: number;
  readonly bootstrap?: number;
  readonly only?: string[];
  readonly backend: string;
}

/** Parses a flag's value as a whole number from `least` to `most`. */
export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const end = most === Infinity ? 'up' : `to ${most}`;
    throw new InvalidArgumentError(`Give a whole number from ${least} ${end}.`);
  };
}

function ladderWidths(text: string): Settings['ladder'] {
  const [pyramid, pyramidLevel, ...blocks] = text.split(',').map(wholeNumber(1));
  if (blocks.length !== 3) throw new InvalidArgumentError('Give five, such as 128,32,64,64,64.');
  return { pyramid, pyramidLevel, blocks };
}

/** A command with the flags that both papers share. */
export function studyCommand(name: string): Command {
  return new Command(name)
    .requiredOption('--data <layout:dir>', 'the dataset to train on')
    .requiredOption('--out <dir>', 'the folder for the models, the results and the table')
    .option('--config <file>', 'training settings for every method; the next flags override it')
    .option('--steps <n>', 'the length of each run', wholeNumber(1))
    .option('--batch-size <n>', 'crops in each step', wholeNumber(1))
    .option('--crop <n>', 'the side of each crop, in pixels', wholeNumber(32))
    .option('--architecture <name>', "default: the paper's")
    .option('--backbone <name>', 'such as resnet18, mobilenetv3-large or tiny')
    .option('--width <n>', 'of panoptic-deeplab and fpn-mask-rcnn (256)', wholeNumber(1))
    .option('--ladder <widths>', "of the pyramid, its levels and the ladder's blocks", ladderWidths)
    .option('--seed <n>', 'of the initial weights and the batches', wholeNumber(0))
    .option('--test <layout:dir>', 'the dataset to test on (the validation split of --data)')
    .option('--max-images <n>', 'test on only this many images of each set', wholeNumber(1))
    .option('--bootstrap <n>', 'draws for the 95% intervals (1000)', wholeNumber(0, 100_000))
    .option('--only <methods>', 'run only these now, joined by commas', (text) => text.split(','))
    .option('--backend <name>', 'auto, xla, onnx or tensorflow', 'auto');
}

/** `LAYOUT:DIR` with an absolute folder, so that a study can be resumed from anywhere. */
export function absolute(text: string): string {
  const { layout, dir } = parseDatasetSpec(text);
  return dir ? `${layout}:${resolve(dir)}` : layout;
}

/** Opened now, so that a wrong path fails before the training and not after it. */
export async function testSet(text: string): Promise<DatasetSpec> {
  const data = parseDatasetSpec(absolute(text));
  await openDataset(data, 'evaluate');
  return data;
}

/** The settings of every method: `usual`, then the config file, then the flags. */
export async function budgetOf(flags: Flags, usual: Settings): Promise<Settings> {
  const { steps, batchSize, crop, architecture, backbone, width, ladder, seed } = flags;
  const given = Object.entries({
    steps,
    batchSize,
    crop,
    architecture,
    backbone,
    width,
    ladder,
    seed,
  });
  const fromFile = flags.config === undefined ? {} : await readSettings(flags.config);
  return overrideSettings(
    { ...usual, ...fromFile, data: absolute(flags.data) },
    Object.fromEntries(given.filter(([, value]) => value !== undefined)),
  );
}
