// Hammam et al. 2023: does the Dirichlet loss keep accuracy, and flag more unknown objects?
import type { Command } from 'commander';
import type { Method, Table, Test } from './design.js';
import { budgetOf, studyCommand, testSet, type Flags } from './flags.js';
import { runStudy } from './study.js';
import { columnOf, plain } from './table.js';

interface HammamFlags extends Flags {
  readonly anomalies: string[];
  readonly literal?: boolean;
}

function dirichlet(mode: 'bounded' | 'literal', ilvi: boolean): Method {
  return {
    title: `Dirichlet, ${mode}${ilvi ? ', with ILVI' : ''}`,
    settings: { recipe: 'dirichlet', recipeOptions: { mode, ilvi } },
  };
}

const METHODS: Record<string, Method> = {
  'cross-entropy': {
    title: 'Cross-entropy',
    settings: {
      recipe: 'c-way',
      lossWeights: { crossEntropy: 1, auxiliary: 0 },
      classWeights: 'frequency',
    },
    score: 'entropy',
  },
  prior: { title: 'Prior Network', settings: { recipe: 'prior' }, score: 'entropy' },
  evidential: { title: 'Evidential', settings: { recipe: 'evidential' }, score: 'entropy' },
  bounded: dirichlet('bounded', false),
  'bounded-ilvi': dirichlet('bounded', true),
  literal: dirichlet('literal', false),
  'literal-ilvi': dirichlet('literal', true),
};

/** mIoU, AP50, ECE and AvU on Cityscapes; detection rate and iOOD within 25, 50 and 100 m. */
const DIRICHLET = ['69.1', '45.1', '4.8', '70.1', '59.5 / 43.7 / 38.3', '65.4 / 56.1 / 47.1'];
const PUBLISHED = {
  'cross-entropy': ['65.2', '38.2', '4.9', '51.8', '45.2 / 34.2 / 24.9', '14.2 / 16.8 / 17.5'],
  prior: ['66.7', '39.8', '4.7', '38.5', '50.2 / 37.6 / 29.7', '18.6 / 19.3 / 19.1'],
  evidential: ['68.1', '42.9', '5.2', '61.2', '53.2 / 39.9 / 33.3', '11.7 / 13.3 / 13.3'],
  'bounded-ilvi': DIRICHLET,
  'literal-ilvi': DIRICHLET,
};

const KNOWN: Table = {
  title: 'Known classes',
  columns: [
    { title: 'mIoU', test: 'known', figure: 'miou', published: columnOf(PUBLISHED, 0) },
    { title: 'AP50', test: 'known', figure: 'instanceAp50', published: columnOf(PUBLISHED, 1) },
    { title: 'ECE', test: 'known', figure: 'instanceEce', published: columnOf(PUBLISHED, 2) },
    { title: 'AvU', test: 'known', figure: 'instanceAvu', published: columnOf(PUBLISHED, 3) },
  ],
  remark:
    "ECE and AvU are per instance. The paper's figures are of its MobileNet model on all of " +
    'Cityscapes, so compare the order of the rows and not their values. It has one Dirichlet ' +
    'model, with ILVI, which stands beside both of our readings of its loss.',
};

function unknownTable(test: string, name: string): Table {
  return {
    title: `Unknown objects in ${plain(name)}`,
    columns: [
      { title: 'Detection rate', test, figure: 'detectionRate', published: columnOf(PUBLISHED, 4) },
      { title: 'iOOD', test, figure: 'iood', published: columnOf(PUBLISHED, 5) },
      { title: 'Known objects flagged', test, figure: 'falseAlarmRate' },
      { title: 'Flagged at 5% false alarms', test, figure: 'unknownsFlagged' },
      { title: 'Pixel AP', test, figure: 'ap' },
    ],
    remark:
      "Ours cover all objects. The paper's are on Lost and Found, within 25 / 50 / 100 m. A model " +
      'can raise iOOD by flagging more of everything, so the next two columns count that too.',
  };
}

async function compare(flags: HammamFlags): Promise<void> {
  const { maxImages, bootstrap, anomalies, literal = false } = flags;
  // The same for every method, so that the rows differ in their training alone.
  const postprocessing = { literal };
  const on = async (name: string): Promise<Test> => ({
    data: await testSet(name),
    maxImages,
    bootstrap,
    postprocessing,
  });
  const tests: Record<string, Test> = { known: await on(flags.test ?? flags.data) };
  const tables = [KNOWN];
  for (const [at, name] of anomalies.entries()) {
    tests[`unknown-${at + 1}`] = await on(name);
    tables.push(unknownTable(`unknown-${at + 1}`, name));
  }
  const budget = await budgetOf(flags, {
    architecture: 'panoptic-deeplab',
    backbone: 'mobilenetv3-large',
  });
  await runStudy({ title: 'Hammam et al. 2023', budget, methods: METHODS, tests, tables }, flags);
}

/** The command `hammam`. */
export function hammamCommand(): Command {
  return studyCommand('hammam')
    .description('four losses, both Dirichlet modes, with and without ILVI')
    .requiredOption(
      '--anomalies <layout:dir...>',
      'one or more datasets that label unknown objects',
    )
    .option('--literal', "test only the instance head's objects, as the paper does")
    .action(compare);
}
