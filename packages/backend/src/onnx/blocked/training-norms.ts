// In blocks, a depthwise convolution of one tap scales, shifts and rectifies in one pass, and one as
// large as its map multiplies and adds up in one. Batch norm and its gradient are made of these.
import { broadcast, div, fill, mul, node, reduce, reshape, sameShape } from '../../graph/index.js';
import { sizeOf, sliceAxis, topologicalOrder, unary, usersOf } from '../../graph/index.js';
import type { ConvWindow, Graph, Node } from '../../graph/index.js';
import { nativeOperator } from '../native.js';
import { blockedOperator, filled, fromBlocks, slide, toBlocks } from './layout.js';

/** On smaller maps, the further nodes cost more than the passes saved. */
const LEAST_SIZE = 2 ** 17;
/** A longer run of additions would lose digits. */
const LONGEST_RUN = 1024;
/** Any `groups` but 1 means depthwise. */
const PLAIN: ConvWindow = { strides: [1, 1], dilations: [1, 1], pads: [0, 0, 0, 0], groups: 2 };

const isReorder = (x: Node, type: 'ReorderInput' | 'ReorderOutput'): boolean =>
  nativeOperator(x)?.type === type;

/** Whether `operand` has one value for each channel of `map`, or of each of its images. */
function isByChannel({ shape }: Node, map: Node): boolean {
  return shape.at(-1) === map.shape[3] && sizeOf(shape.slice(-3, -1)) === 1;
}

/** The maps that `x` combines pixel by pixel, if it can do so in blocks. */
function mapsOf(x: Node): Node[] {
  if (x.dtype !== 'float32' || x.shape.length !== 4 || sizeOf(x.shape) < LEAST_SIZE) return [];
  const [first, second] = x.inputs;
  if (x.op === 'unary' || x.op === 'ramp' || x.op === 'scaleShift') return [first];
  if (x.op !== 'binary') return [];
  const maps = x.inputs.filter(({ shape }) => sameShape(shape, x.shape));
  if (x.inputs.every((one) => maps.includes(one) || one.shape.length === 0)) return maps;
  const isAffine = x.fn === 'mul' || x.fn === 'add';
  return isAffine && isByChannel(maps[0] === first ? second : first, x) ? maps : [];
}

/** The maps that arithmetic alone joins to a depthwise convolution's input or output. */
function mapsAroundDepthwise(graph: Graph): Set<Node> {
  const users = usersOf(graph);
  const found = new Set<Node>();
  for (const x of users.keys()) {
    if (isReorder(x, 'ReorderInput')) found.add(x.inputs[0]);
    if (isReorder(x, 'ReorderOutput')) found.add(x);
  }
  for (const x of found) {
    for (const operand of mapsOf(x)) found.add(operand);
    for (const user of users.get(x) ?? []) if (mapsOf(user).includes(x)) found.add(user);
  }
  return new Set([...found].filter(({ shape }) => sizeOf(shape) >= LEAST_SIZE));
}

/** relu?(map · scale + shift), whose vectors are by channel and may differ between images. */
function affine(map: Node, block: number, scale?: Node, shift?: Node, relu = false): Node {
  const [count, channels, ...size] = map.shape;
  const isByImage = [scale, shift].some((one) => one && one.shape.length === 4 && one.shape[0] > 1);
  const planes = (isByImage ? count : 1) * channels;
  const spread = (vector: Node): Node => {
    const whole = filled(vector, block);
    return reshape(isByImage ? broadcast(whole, [count, 1, 1, channels]) : whole, [planes]);
  };
  const filter = scale ? spread(scale) : fill(1, { dtype: map.dtype, shape: [planes] });
  const images = reshape(map, [isByImage ? 1 : count, planes, ...size]);
  const epilogue = {
    bias: shift && spread(shift),
    ...(relu && { activation: { activation: 'Relu' } }),
  };
  return reshape(slide(images, reshape(filter, [planes, 1, 1, 1]), PLAIN, epilogue), map.shape);
}

/** The sums of `map`, or of its products with `other`, over each image or over all: [N or 1, C]. */
function sums(block: number, isByImage: boolean, map: Node, other?: Node): Node {
  const [count, channels, height, width] = map.shape;
  let rows = Math.max(1, Math.min(height, Math.floor(LONGEST_RUN / width)));
  while (height % rows !== 0) rows--;
  const planes = (count * channels * height) / rows;
  const runs = reshape(map, [1, planes, rows, width]);
  const partial = other
    ? slide(runs, reshape(other, [planes, 1, rows, width]), PLAIN)
    : blockedOperator('GlobalAveragePool', {}, [runs], [1, planes, 1, 1]);
  const byRun = reshape(partial, [count, channels / block, height / rows, block]);
  const total = reshape(reduce('sum', byRun, isByImage ? [2] : [0, 2]), [
    isByImage ? count : 1,
    channels,
  ]);
  return other ? total : mul(total, rows * width);
}

/** Keeps batch norm and activations in blocks, both ways, next to depthwise convolutions that are. */
export function normsInBlocks(graph: Graph, block: number): Graph {
  const region = mapsAroundDepthwise(graph);
  const results = new Map<Node, Node>();
  const resultOf = (x: Node): Node => results.get(x) ?? x;

  function blocked(x: Node): Node {
    const result = resultOf(x);
    return isReorder(result, 'ReorderOutput') ? result.inputs[0] : toBlocks(result, block);
  }

  function mapInBlocks(x: Node): Node {
    const maps = mapsOf(x);
    const [first] = maps.map(blocked);
    const [vector, shift] = x.inputs
      .filter((one) => !maps.includes(one) && one.shape.length > 0)
      .map(resultOf);
    if (x.op === 'scaleShift') return affine(first, block, vector, shift, x.relu);
    if (x.op === 'binary' && vector)
      return x.fn === 'mul'
        ? affine(first, block, vector)
        : affine(first, block, undefined, vector);
    return node(
      x,
      x.inputs.map((one) => (maps.includes(one) ? blocked(one) : resultOf(one))),
      first,
    );
  }

  function sumInBlocks(x: Node): Node | undefined {
    const [terms, mean] = x.inputs;
    const cut = (total: Node): Node => reshape(sliceAxis(total, 1, 0, terms.shape[3]), x.shape);
    if (x.op === 'variance') {
      const centred = affine(blocked(terms), block, undefined, unary('neg', resultOf(mean)));
      return div(cut(sums(block, false, centred, centred)), sizeOf(terms.shape.slice(0, 3)));
    }
    if (x.op !== 'reduce' || x.fn !== 'sum') return undefined;
    const isByImage = sameShape(x.axes, [1, 2]);
    if (!isByImage && !sameShape(x.axes, [0, 1, 2])) return undefined;
    const isProduct = terms.op === 'binary' && terms.fn === 'mul' && mapsOf(terms).length === 2;
    const [map, other] = (isProduct ? terms.inputs : [terms]).map(blocked);
    return cut(sums(block, isByImage, map, other));
  }

  function inBlocks(x: Node): Node | undefined {
    if (region.has(x) && mapsOf(x).length > 0) return fromBlocks(mapInBlocks(x), x.shape[3]);
    if (!region.has(x.inputs[0])) return undefined;
    return isReorder(x, 'ReorderInput') ? blocked(x.inputs[0]) : sumInBlocks(x);
  }

  for (const x of topologicalOrder(graph.outputs)) {
    const isLeaf = x.inputs.length === 0;
    results.set(x, isLeaf ? x : (inBlocks(x) ?? { ...x, inputs: x.inputs.map(resultOf) }));
  }
  return { inputs: graph.inputs, outputs: graph.outputs.map(resultOf) };
}
