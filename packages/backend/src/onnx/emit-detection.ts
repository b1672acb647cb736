import { allocate, sizeOf, type NodeOf } from '../graph/index.js';
import { DATA_TYPES, type ModelBuilder } from './model-builder.js';

export function emitTopIndices(
  model: ModelBuilder,
  x: NodeOf<'topIndices'>,
  values: string,
): string {
  const [, indices] = model.operators('TopK', [values, model.integers([x.shape[1]])], 2);
  return model.operator('Cast', [indices], { to: DATA_TYPES.int32 });
}

/**
 * NonMaxSuppression takes a row of scores for each group, and lists what it keeps as (image, group,
 * box). Only the run knows how many there are of either; the mask that they end in has a fixed shape.
 */
export function emitSuppress(
  model: ModelBuilder,
  x: NodeOf<'suppress'>,
  [boxes, groups, isCandidate]: string[],
): string {
  const [images, length] = x.shape;
  const floats = (...values: number[]): string =>
    model.initializer(Float32Array.from(values), { dtype: 'float32', shape: [values.length] });
  const withLists = (type: string, first: string, ...lists: number[][]): string =>
    model.operator(type, [first, ...lists.map((list) => model.integers(list))]);
  const asRows = (name: string): string => withLists('Reshape', name, [images, 1, length]);

  // It would turn an inverted box round, where we take one as empty.
  const [starts, ends] = [0, 2].map((at) => withLists('Slice', boxes, [at], [at + 2], [2]));
  const upright = model.operator('Concat', [starts, model.operator('Max', [starts, ends])], {
    axis: 2,
  });
  const wide = model.operator('Cast', [groups], { to: DATA_TYPES.int64 });
  const distinct = withLists('Reshape', model.operator('Unique', [wide]), [-1, 1]);
  const isMember = model.operator('And', [
    model.operator('Equal', [asRows(wide), distinct]),
    asRows(isCandidate),
  ]);
  // Of equal scores the earlier box goes first, and so the boxes keep their order.
  const scores = model.operator('Cast', [isMember], { to: DATA_TYPES.float32 });
  const kept = model.operator('NonMaxSuppression', [
    upright,
    scores,
    model.integers([x.limit]),
    floats(x.threshold),
    floats(0.5),
  ]);
  const places = model.operator('Gather', [kept, model.integers([0, 2])], { axis: 1 });
  const marks = model.operator('GatherND', [isCandidate, places]);
  return model.operator('ScatterND', [model.initializer(allocate(x), x), places, marks]);
}

/** The gathered rows of one step stay in the processor's cache at this size. */
const STEP_ELEMENTS = 2 ** 17;

/** Gathers a few sums' rows at a time, and weighs them by a product while they are in the cache. */
export function emitMixRows(
  model: ModelBuilder,
  x: NodeOf<'mixRows'>,
  [values, indices, weights]: string[],
): string {
  const [, , channels] = x.shape;
  const [, , taps] = x.inputs[1].shape;
  const sums = sizeOf(x.shape) / channels;
  let perStep = Math.min(sums, Math.ceil(STEP_ELEMENTS / (taps * channels)));
  while (sums % perStep !== 0) perStep--;
  const reshape = (name: string, shape: readonly number[]): string =>
    model.operator('Reshape', [name, model.integers(shape)]);
  const rows = reshape(values, [-1, channels]);
  const body = model.subgraph((step) => {
    const picked = step.operator('Gather', [
      rows,
      step.input({ dtype: 'int32', shape: [perStep, taps] }),
    ]);
    const factors = step.input({ dtype: 'float32', shape: [perStep, 1, taps] });
    const type = { dtype: x.dtype, shape: [perStep, 1, channels] };
    step.output(step.operator('MatMul', [factors, picked]), type);
  });
  const steps = [reshape(indices, [-1, perStep, taps]), reshape(weights, [-1, perStep, 1, taps])];
  return reshape(model.operator('Scan', steps, { body, num_scan_inputs: 2 }), x.shape);
}
