import {
  convert,
  deduplicate,
  expandComposite,
  node,
  rewrite,
  type Graph,
  type Node,
} from '../graph/index.js';
import { filterGradByPatches } from './patches.js';

/** ONNX Runtime has no kernel for these operators on bool. */
function widenBool(x: Node): Node | undefined {
  const isMissing = x.op === 'select' || x.op === 'pad';
  if (!isMissing || x.dtype !== 'bool') return undefined;
  const inputs = x.inputs.map((operand, at) =>
    x.op === 'select' && at === 0 ? operand : convert(operand, 'int32'),
  );
  return convert(node(x, inputs, { dtype: 'int32', shape: x.shape }), 'bool');
}

/** Rewrites a graph into the nodes that the emitter takes, in the forms that run fastest. */
export function prepare(graph: Graph): Graph {
  return deduplicate(
    rewrite(graph, widenBool, (x) => {
      if (x.op === 'convFilterGrad') return filterGradByPatches(x);
      return x.op === 'softmax' ? undefined : expandComposite(x);
    }),
  );
}
