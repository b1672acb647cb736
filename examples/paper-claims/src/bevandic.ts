// Bevandić et al. 2019: which output module finds outliers, and is pasting needed?
import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '@oodseg/core';
import { listNegativePhotos } from '@oodseg/datasets';
import type { Command } from 'commander';
import type { Method, Table } from './design.js';
import { budgetOf, studyCommand, testSet, wholeNumber, type Flags } from './flags.js';
import { splitNegatives } from './split-negatives.js';
import { runStudy } from './study.js';
import { columnOf } from './table.js';

interface BevandicFlags extends Flags {
  readonly negatives: string;
  readonly objects: string;
  readonly foreign?: string;
  readonly passes?: number;
  readonly foreignRepeats?: number;
  readonly pastedRepeats?: number;
}

const METHODS: Record<string, Method> = {
  'max-softmax': { title: 'Max-softmax', settings: { recipe: 'c-way' }, score: 'max-softmax' },
  odin: { title: 'ODIN', settings: {}, sharesModelWith: 'max-softmax', score: 'odin' },
  'mc-dropout': { title: 'MC dropout', settings: { recipe: 'mc-dropout' } },
  confidence: { title: 'Confidence head', settings: { recipe: 'confidence' } },
  'c-plus-one': { title: 'C+1-way', settings: { recipe: 'c-plus-one' } },
  'multi-label': { title: 'Multi-label', settings: { recipe: 'multi-label' } },
  'outlier-exposure': { title: 'Outlier exposure', settings: { recipe: 'outlier-exposure' } },
  'two-head': { title: 'Two heads', settings: { recipe: 'two-head' } },
  'no-pasting': {
    title: 'Two heads, no pasting',
    settings: { recipe: 'two-head', batch: { pasteProbability: 0 } },
  },
};

/** AP on WD-LSUN, AP on WD-Pascal, and mIoU on WildDash val. */
const PUBLISHED = {
  'max-softmax': ['55.65', '6.01', '49.07'],
  odin: ['55.98', '6.92', '49.77'],
  'mc-dropout': ['64.09', '11.87', '49.13'],
  confidence: ['54.40', '4.41', '45.38'],
  'c-plus-one': ['98.92', '33.59', '45.60'],
  'multi-label': ['98.75', '57.31', '42.72'],
  'outlier-exposure': ['99.49', '41.72', '46.69'],
  'two-head': ['99.25', '46.83', '47.37'],
  'no-pasting': ['over 99', '2.94', '43.13'],
};

const TABLE: Table = {
  title: 'Output modules, and pasting against none',
  columns: [
    {
      title: 'AP, foreign images',
      test: 'foreign',
      figure: 'ap',
      published: columnOf(PUBLISHED, 0),
    },
    {
      title: 'AP, pasted objects',
      test: 'pasted',
      figure: 'ap',
      published: columnOf(PUBLISHED, 1),
    },
    { title: 'mIoU', test: 'inliers', figure: 'miou', published: columnOf(PUBLISHED, 2) },
  ],
  remark:
    'The first four methods see no negatives. The paper trains a DenseNet-169 on Vistas and ' +
    'ImageNet-1k, and tests on WildDash with LSUN photos and Pascal VOC animals, so compare the ' +
    'order of the rows and not their values. Its row without pasting uses whole ImageNet photos, ' +
    'with which pasting gives 45.96 on objects.',
};

/** Refuses a test folder that shares a photo with the training negatives. */
async function checkDisjoint(negatives: string, tested: readonly string[]): Promise<void> {
  const realPhotos = async (dir: string): Promise<string[]> =>
    Promise.all((await listNegativePhotos(dir)).map((photo) => realpath(photo)));
  const seen = new Set(await realPhotos(negatives));
  for (const dir of tested) {
    const shared = (await realPhotos(dir)).find((photo) => seen.has(photo));
    if (shared) throw new InputError(`${shared} is among the negatives too: test on other photos.`);
  }
}

async function compare(flags: BevandicFlags): Promise<void> {
  const { maxImages, bootstrap, passes } = flags;
  const common = { data: await testSet(flags.test ?? flags.data), maxImages, bootstrap, passes };
  const budget = await budgetOf(flags, { architecture: 'ladder', pasting: 'paper' });
  const [negatives, objects] = [resolve(flags.negatives), resolve(flags.objects)];
  await checkDisjoint(negatives, flags.foreign ? [objects, flags.foreign] : [objects]);
  const { training, heldOut } = flags.foreign
    ? { training: negatives, heldOut: resolve(flags.foreign) }
    : await splitNegatives(negatives, resolve(flags.out));
  await runStudy(
    {
      title: 'Bevandić et al. 2019',
      budget: { ...budget, negatives: training },
      methods: METHODS,
      tests: {
        pasted: { ...common, protocol: 'pasted', outliers: objects, repeats: flags.pastedRepeats },
        foreign: {
          ...common,
          protocol: 'foreign',
          outliers: heldOut,
          repeats: flags.foreignRepeats,
        },
        inliers: { ...common, instances: false },
      },
      tables: [TABLE],
    },
    flags,
  );
}

/** The command `bevandic`. */
export function bevandicCommand(): Command {
  return studyCommand('bevandic')
    .description('eight output modules on foreign images and pasted objects')
    .requiredOption('--negatives <dir>', 'photos of assorted things, to learn outliers from')
    .requiredOption('--objects <dir>', 'other things to paste in the test: cut-outs, COCO or VOC')
    .option('--foreign <dir>', 'foreign images (a quarter of --negatives, kept out of training)')
    .option('--passes <n>', 'of MC dropout (50)', wholeNumber(2))
    .option('--foreign-repeats <n>', 'draws of foreign images (50)', wholeNumber(1, 500))
    .option('--pasted-repeats <n>', 'pastes into each image (5)', wholeNumber(1, 500))
    .action(compare);
}
