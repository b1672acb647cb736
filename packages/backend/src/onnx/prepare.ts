import {
  add,
  conv,
  convert,
  deduplicate,
  expandComposite,
  foldConstants,
  max,
  mul,
  node,
  rewrite,
  topologicalOrder,
  usersOf,
  varyingNodes,
  type Graph,
  type Node,
  type Rule,
} from '../graph/index.js';
import { clipByRamp, leakyByOperator } from './activations.js';
import { networkInBlocks } from './blocked/network.js';
import { normsInBlocks } from './blocked/training-norms.js';
import { depthwiseInBlocks } from './blocked/training.js';
import { addBias, imageOperators, stayInNchw } from './channels-first.js';
import type { Link } from './commands.js';
import { inputGradByFlipping } from './depthwise.js';
import { dropIdleTaps } from './idle-taps.js';
import { convolutionAsProducts, wideConvolutionAsProducts } from './convolutions.js';
import { flattenColumns, streamRows, sumByProduct, widenRows } from './long-rows.js';
import { gateByProduct, stepByRamp, switchByTriangle } from './selections.js';
import { resampleByBands } from './bands.js';
import { inBatchPieces } from './batch-pieces.js';
import { gatherInShape, multiplyInShape } from './fewer-reshapes.js';
import { fuseMultiplyAdd } from './multiply-add.js';
import { poolingInPlace } from './pooling.js';
import { mixAsOneImage, mixingGradientBySorting } from './row-mixing.js';
import { joinSmallUpdates } from './small-updates.js';
import { narrowOnTheLeft, splitLongSum, transposeInProduct } from './transposed-products.js';

/** ONNX Runtime has no kernel for these operators on bool. */
function widenBool(x: Node): Node | undefined {
  const isMissing = x.op === 'select' || x.op === 'pad';
  if (!isMissing || x.dtype !== 'bool') return undefined;
  const inputs = x.inputs.map((operand, at) =>
    x.op === 'select' && at === 0 ? operand : convert(operand, 'int32'),
  );
  return convert(node(x, inputs, { dtype: 'int32', shape: x.shape }), 'bool');
}

/** Bytes count as int32 in tfjs, and need not become so on their way to float32. */
function convertBytesOnce(x: Node): Node | undefined {
  const [wide] = x.inputs;
  if (x.op !== 'convert' || wide.op !== 'convert' || wide.dtype !== 'int32') return undefined;
  return wide.inputs[0].dtype === 'uint8' ? convert(wide.inputs[0], x.dtype) : undefined;
}

/** Whether the graph only runs a network forward, with every weight a constant. */
function isFrozenNetwork(graph: Graph): boolean {
  const varying = varyingNodes(graph);
  const hasWeights = (x: Node): boolean => x.op === 'conv' || x.op === 'scaleShift';
  const isGradient = (x: Node): boolean => x.op.endsWith('Grad') || x.op === 'reluGate';
  return topologicalOrder(graph.outputs).every(
    (x) =>
      !isGradient(x) && !(hasWeights(x) && x.inputs.slice(1).some((weight) => varying.has(weight))),
  );
}

/** Moves batch norm's scale into the filter before it, where nothing else reads that convolution. */
function foldScales(graph: Graph): Graph {
  const users = usersOf(graph);
  const isReadOnce = (x: Node): boolean => users.get(x)?.length === 1 && !graph.outputs.includes(x);
  // Operands are rewritten first, so a convolution is recognised by its filter, which is not.
  const foldable = new Set(
    [...users.keys()].filter((x) => x.op === 'conv' && isReadOnce(x)).map((x) => x.inputs[1]),
  );
  return rewrite(graph, (x) => {
    const [slid, scale, shift] = x.inputs;
    if (x.op !== 'scaleShift' || slid.op !== 'conv' || !foldable.has(slid.inputs[1]))
      return undefined;
    const shifted = add(conv(slid.inputs[0], mul(slid.inputs[1], scale), slid), shift);
    return x.relu ? max(shifted, 0) : shifted;
  });
}

/** The composites that are one operator of ONNX Runtime, whatever their shape. */
const FUSED = new Set<Node['op']>(['softmax', 'ramp', 'layerNorm', 'gelu', 'attention', 'mixRows']);

function expandUnless(isEmitted: (x: Node) => boolean): Rule {
  return (x) => {
    if (FUSED.has(x.op) || isEmitted(x)) return undefined;
    return x.op === 'resample' ? resampleByBands(x) : expandComposite(x);
  };
}

/** Three channels make products too narrow to beat ONNX Runtime's own operator. */
const resizesPhoto = (x: Node): boolean => x.op === 'resample' && x.bilinear && x.shape[3] === 3;

/** ONNX Runtime's blocked layout takes these in its stride, when channels fill its blocks. */
function suitsBlockedLayout(x: Node): boolean {
  if (x.shape.length !== 4 || x.shape[3] % 16 !== 0) return false;
  if (x.op === 'scaleShift') return true;
  const isWholeFactor = (axis: number): boolean => x.shape[axis] % x.inputs[0].shape[axis] === 0;
  return x.op === 'resample' && x.bilinear && isWholeFactor(1) && isWholeFactor(2);
}

const STANDARD = [clipByRamp, leakyByOperator, convertBytesOnce, mixAsOneImage, widenBool];
const ALWAYS = [...STANDARD, mixingGradientBySorting, sumByProduct, flattenColumns, widenRows];

function frozenForms(graph: Graph, block?: number): Graph {
  return rewrite(
    block ? networkInBlocks(graph, block) : foldScales(graph),
    dropIdleTaps,
    wideConvolutionAsProducts,
    ...ALWAYS,
    expandUnless((x) => suitsBlockedLayout(x) || resizesPhoto(x)),
  );
}

function trainingForms(graph: Graph, block?: number): Graph {
  const depthwise = block ? [inputGradByFlipping, depthwiseInBlocks(block)] : [];
  const plain = rewrite(
    inBatchPieces(joinSmallUpdates(graph)),
    dropIdleTaps,
    ...depthwise,
    gateByProduct,
    stepByRamp,
    clipByRamp,
  );
  return rewrite(
    block ? normsInBlocks(plain, block) : plain,
    convolutionAsProducts,
    poolingInPlace,
    narrowOnTheLeft,
    splitLongSum,
    fuseMultiplyAdd,
    streamRows,
    switchByTriangle,
    gatherInShape,
    multiplyInShape,
    ...ALWAYS,
    expandUnless(() => false),
  );
}

/** Rewrites a graph into the nodes that the emitter takes, in the forms that run fastest. */
export function prepare(
  graph: Graph,
  { channelBlock }: Pick<Link, 'channelBlock'>,
  trains = false,
): Graph {
  const forms = !trains && isFrozenNetwork(graph) ? frozenForms : trainingForms;
  return deduplicate(rewrite(forms(graph, channelBlock), imageOperators, transposeInProduct));
}

/** As `prepare`, for a frozen network that any runtime may read: standard operators, plainly used. */
export function preparePortable(graph: Graph): Graph {
  const expand: Rule = (x) => {
    if (x.op === 'gelu' || x.op === 'attention') return expandComposite(x);
    const isOperator =
      x.op === 'scaleShift' ? x.shape.length === 4 : x.op === 'resample' && x.bilinear;
    return expandUnless(() => isOperator)(x);
  };
  const plain = rewrite(foldScales(graph), ...STANDARD, expand);
  const laidOut = rewrite(plain, foldConstants, imageOperators, addBias, stayInNchw);
  return deduplicate(rewrite(laidOut, widenRows));
}
