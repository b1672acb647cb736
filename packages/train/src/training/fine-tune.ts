// Starting a run from a trained model.
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@oodseg/core';
import type { NamedArrays } from '@oodseg/io';
import { assignVariables, createModel, loadModel, loadModelSpec } from '@oodseg/models';
import { isPackedFile, loadPackedModel, loadPackedSpec } from '@oodseg/models';
import { readVariables, type Model, type ModelSpec } from '@oodseg/models';
import type { Settings } from './settings.js';

/** The weights whose last axis runs over the classes. */
const CLASS_ROWS = /^(class_head|auxiliary_heads\.\d+)\.conv\//;

/** The depth head's last layer, and its count of examples: they hold for one unit only. */
const OF_DEPTH_UNIT = /^depth(\.conv)?\//;

/** The spec of the model that a run starts from: a run's folder, or a packed file. */
export function startingSpec(from: string): Promise<ModelSpec> {
  return isPackedFile(from) ? loadPackedSpec(from) : loadModelSpec(from);
}

/** `given`, with what it leaves open about the model and its input taken from the model in `from`. */
export async function inheritSettings(from: string, given: Settings): Promise<Settings> {
  const source = await startingSpec(from);
  const { backbone, architecture, ladder, width } = source;
  const body = { backbone, architecture, ladder, width };
  const wanted = {
    ...body,
    ...given,
    ladder: ladder ? { ...ladder, ...given.ladder } : given.ladder,
  };
  for (const name of ['backbone', 'architecture', 'ladder', 'width'] as const) {
    if (isDeepStrictEqual(wanted[name], body[name])) continue;
    throw new InputError(
      `${from} has the ${name} ${JSON.stringify(body[name])}, not ${JSON.stringify(wanted[name])}: leave that setting out with --from.`,
    );
  }
  const { recipe = source.recipe } = given;
  const { mean, std, scale, shorterSide } = source.preprocessing;
  // The two make one factor, so inheriting half of them would resize twice.
  const setsScaling = given.batch?.scale !== undefined || given.batch?.shorterSide !== undefined;
  return {
    weights: 'none',
    normalization: { mean, std },
    ...wanted,
    ...(source.detector && { detector: { ...source.detector, ...given.detector } }),
    recipe,
    recipeOptions: {
      ...(recipe === source.recipe && source.recipeOptions),
      ...given.recipeOptions,
    },
    batch: { ...(!setsScaling && { scale, shorterSide }), ...given.batch },
  };
}

async function readModel(from: string): Promise<{ spec: ModelSpec; weights: NamedArrays }> {
  const model = await (isPackedFile(from) ? loadPackedModel(from) : loadModel(from));
  try {
    return { spec: model.spec, weights: await readVariables(model.variables()) };
  } finally {
    model.dispose();
  }
}

/** What each of `count` rows stands for. One past the classes is the outlier class, which has no name. */
function rowNames({ classes }: ModelSpec, count: number): (string | undefined)[] {
  return Array.from({ length: count }, (_, row) => classes.at(row)?.name);
}

function thingNames({ classes }: ModelSpec): string[] {
  return classes.filter(({ isThing }) => isThing).map(({ name }) => name);
}

/**
 * A model of `spec` with every weight that the model in `from` has too, and the rows of the classes
 * that both name. Only weights that are copied whole count as pretrained. No calibration is kept.
 */
export async function modelFrom(from: string, spec: ModelSpec, seed: number): Promise<Model> {
  const source = await readModel(from);
  const model = await createModel(spec, { seed, weights: 'none' });
  const weights = await readVariables(model.variables());
  const copied = new Set<string>();
  // The box and mask heads have a row for each thing, so with other things they start untrained.
  const hasOtherThings = !isDeepStrictEqual(thingNames(source.spec), thingNames(spec));
  const hasOtherUnit = source.spec.tasks?.depth !== spec.tasks?.depth;
  const inNetwork = new Set(model.network.weights.map(({ originalName }) => originalName));
  for (const [name, { shape, data }] of weights) {
    const old = source.weights.get(name);
    if (!old || (hasOtherThings && !inNetwork.has(name))) continue;
    if (hasOtherUnit && OF_DEPTH_UNIT.test(name)) continue;
    if (!CLASS_ROWS.test(name)) {
      if (!isDeepStrictEqual(old.shape, shape)) continue;
      weights.set(name, old);
      copied.add(name);
      continue;
    }
    const [count, oldCount] = [shape, old.shape].map((sides) => sides[sides.length - 1]);
    const oldNames = rowNames(source.spec, oldCount);
    const oldRows = rowNames(spec, count).map((row) => oldNames.indexOf(row));
    const mixed = data.map((fresh, at) => {
      const row = oldRows[at % count];
      return row < 0 ? fresh : old.data[Math.floor(at / count) * oldCount + row];
    });
    weights.set(name, { shape, data: mixed });
    if (!oldRows.includes(-1)) copied.add(name);
  }
  assignVariables(model.variables(), weights, from);
  return { ...model, isPretrained: (name) => copied.has(name) };
}

/** A line for the user on which classes of `spec` the model in `from` knows, and which heads it loses. */
export async function describeStart(from: string, { classes, tasks }: ModelSpec): Promise<string> {
  const source = await startingSpec(from);
  const known = source.classes.map(({ name }) => name);
  const added = classes.map(({ name }) => name).filter((name) => !known.includes(name));
  const kept = `${classes.length - added.length} of its ${known.length} classes`;
  const lost = (['instances', 'depth'] as const).filter(
    (task) => source.tasks?.[task] && !tasks?.[task],
  );
  const start = `Starting from ${from}, with ${kept}${added.length > 0 ? `; new: ${added.join(', ')}` : ''}.`;
  if (lost.length === 0) return start;
  return `${start} This run trains no ${lost.join(' or ')}, so the new model will give none.`;
}
