// A training step mostly waits for memory. Taken a few images at a time, all that lies between two
// sums over the batch stays in the cache.
import { add, concat, div, node, range, reshape, sizeOf, sliceAxis } from '../graph/index.js';
import { topologicalOrder, type Graph, type Node } from '../graph/index.js';

/** A map with fewer values than this fits in the cache as it is. */
const UNCACHED = 2 ** 21;
/** Unless larger maps hold this many in all, the further nodes cost more than the cache saves. */
const WORTH_CUTTING = 2 ** 23;
/** With fewer pixels in a piece, its products are too small to run at full speed. */
const LEAST_PIXELS = 4096;
/** With fewer values, a piece takes longer to start than to compute. */
const LEAST_VALUES = 2 ** 14;
/** Each is a copy of the nodes, and so lengthens the program's start. */
const MOST_PIECES = 16;

const CONVOLUTIONS = new Set<Node['op']>(['conv', 'convInputGrad', 'convFilterGrad']);
const POINTWISE = new Set<Node['op']>([
  'unary',
  'binary',
  'compare',
  'select',
  'convert',
  'ramp',
  'broadcast',
]);

/** Whether `x` treats each image of operand number `at` by itself, or only adds them up. */
function isBatched(x: Node, at: number): boolean {
  const { shape } = x.inputs[at];
  if (POINTWISE.has(x.op)) return shape.length === x.shape.length && shape[0] === x.shape[0];
  switch (x.op) {
    case 'conv':
    case 'convInputGrad':
    case 'pool':
    case 'resample':
    case 'scaleShift':
    case 'variance':
    case 'reshape':
      return at === 0;
    case 'convFilterGrad':
    case 'maxPoolGrad':
    case 'reluGate':
      return at < 2;
    case 'concat':
      return x.axis > 0;
    case 'slice':
    case 'pad':
      return at === 0 && shape[0] === x.shape[0];
    case 'transpose':
      return x.order[0] === 0;
    case 'reduce':
      return x.fn === 'sum' || x.axes[0] > 0;
    default:
      return false;
  }
}

const addsUpImages = (x: Node): boolean =>
  x.op === 'convFilterGrad' || x.op === 'variance' || (x.op === 'reduce' && x.axes[0] === 0);

function totalOf(parts: readonly Node[]): Node {
  const sum = parts.reduce((a, b) => add(a, b));
  // Each piece's variance is about the mean of all.
  return parts[0].op === 'variance' ? div(sum, parts.length) : sum;
}

/** Into how many pieces a convolution's images are best cut. */
function bestCount(x: Node): number {
  const maps = x.op === 'convFilterGrad' ? x.inputs : [x, x.inputs[0]];
  const pixels = Math.min(...maps.map(({ shape }) => sizeOf(shape.slice(0, 3))));
  const fits = (count: number): boolean =>
    maps[0].shape[0] % count === 0 && pixels >= count * LEAST_PIXELS;
  return range(MOST_PIECES + 1).findLast(fits) || 1;
}

/** Cuts the batch into pieces at each large convolution, and keeps them apart for as long as it can. */
export function inBatchPieces(graph: Graph): Graph {
  const order = topologicalOrder(graph.outputs).filter(({ inputs }) => inputs.length > 0);
  const sizes = order.map((x) => (x.op === 'conv' ? sizeOf(x.shape) : 0));
  const uncached = sizes.reduce((sum, size) => (size >= UNCACHED ? sum + size : sum), 0);
  if (uncached < WORTH_CUTTING) return graph;
  const pieces = new Map<Node, Node[]>();

  function piecesOf(x: Node, count: number): Node[] {
    const own = pieces.get(x) ?? [x];
    const [group, length] = [own.length / count, x.shape[0] / count];
    if (Number.isInteger(group))
      return range(count).map((at) =>
        group === 1 ? own[at] : concat(own.slice(at * group, (at + 1) * group), 0),
      );
    const [whole] = piecesOf(x, 1);
    return range(count).map((at) => sliceAxis(whole, 0, at * length, length));
  }

  function countOf(x: Node): number {
    if (CONVOLUTIONS.has(x.op)) return bestCount(x);
    const batched = x.inputs.filter((_, at) => isBatched(x, at));
    const count = Math.max(1, ...batched.map((operand) => pieces.get(operand)?.length ?? 1));
    if (addsUpImages(x)) return count;
    const isWorthIt = [x, ...batched].some(({ shape }) => sizeOf(shape) >= count * LEAST_VALUES);
    return isWorthIt && x.shape[0] % count === 0 ? count : 1;
  }

  for (const x of order) {
    const count = countOf(x);
    const operands = x.inputs.map((operand, at) => piecesOf(operand, isBatched(x, at) ? count : 1));
    const shape = count === 1 || addsUpImages(x) ? x.shape : x.shape.with(0, x.shape[0] / count);
    const results = range(count).map((at) => {
      const inputs = operands.map((own) => own[at] ?? own[0]);
      return x.op === 'reshape'
        ? reshape(inputs[0], shape)
        : node(x, inputs, { dtype: x.dtype, shape });
    });
    pieces.set(x, count > 1 && addsUpImages(x) ? [totalOf(results)] : results);
  }
  return { inputs: graph.inputs, outputs: graph.outputs.map((x) => piecesOf(x, 1)[0]) };
}
