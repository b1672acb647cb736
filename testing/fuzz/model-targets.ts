import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BACKBONES } from '@oodseg/backbones';
import { useBackend } from '@oodseg/backend';
import { ARCHITECTURES, loadModel, loadPackedModel, RECIPES, SCORES } from '@oodseg/models';
import { jsonMutation, mutateValue, safetensorsMutation, type Mutation } from './mutations.js';
import type { Target } from './target.js';

/** The widest network that a spec may ask for. */
const LARGEST_MODEL_MEGABYTES = 1400;

const WORDS = Object.keys({ ...ARCHITECTURES, ...RECIPES, ...SCORES });
const tasks = { instances: true, depth: 'log' };
const detector = {
  ...{ anchorScale: 8, proposals: 9, trainingProposals: 9 },
  ...{ regions: 8, scoreThreshold: 0.5, maxDetections: 9 },
};

/** Swaps in the fields of other kinds of model, which need not go together. */
const mutateSpec: Mutation = (bytes, random) => {
  if (random.chance(0.6)) return jsonMutation(WORDS)(bytes, random);
  const others = {
    architecture: random.pick(Object.keys(ARCHITECTURES)),
    recipe: random.pick(Object.keys(RECIPES)),
    recipeOptions: random.pick([undefined, { ilvi: true }, { dropout: 0.5 }, { outlierAux: true }]),
    backbone: random.chance(0.1) ? random.pick(Object.keys(BACKBONES)) : 'tiny',
    ladder: undefined,
    width: mutateValue(16, random),
    ...{ tasks, detector },
  };
  const chosen = Object.entries(others).filter(() => random.chance(0.5));
  return JSON.stringify({ ...JSON.parse(bytes.toString()), ...Object.fromEntries(chosen) });
};

await useBackend('cpu');
const stored = fileURLToPath(
  new URL('../../packages/models/test/fixtures/version-1', import.meta.url),
);
const packed = readFileSync(`${stored}.safetensors`);
const limits = { megabytes: LARGEST_MODEL_MEGABYTES, cost: 4 };

/** The readers of stored models. */
export const MODEL_TARGETS: Record<string, Target> = {
  model: {
    ...limits,
    files: Object.fromEntries(
      readdirSync(stored).map((name) => [
        name,
        [
          readFileSync(join(stored, name)),
          name === 'model.json' ? mutateSpec : safetensorsMutation(),
        ],
      ]),
    ),
    read: async (dir) => (await loadModel(dir)).dispose(),
  },
  packed: {
    ...limits,
    files: { a: [packed, safetensorsMutation(WORDS)] },
    read: async (dir) => (await loadPackedModel(join(dir, 'a'))).dispose(),
  },
};
