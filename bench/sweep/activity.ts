// Counts what the active backend compiles and runs. It also works in a page.
import * as tf from '@tensorflow/tfjs-core';
import { topologicalOrder } from '../../packages/backend/src/graph/passes.js';
import { sizeOf, type Node } from '../../packages/backend/src/graph/primitives.js';
import type { Runtime } from '../../packages/backend/src/runtime.js';
import type { Activity } from './case.js';

/** Those of the textbook method, of which Winograd's needs fewer. Other nodes count as free. */
function multiplyAddsOf(x: Node): number {
  const [first, second] = x.inputs;
  const through = (filter: Node, map: Node): number =>
    sizeOf(filter.shape) * sizeOf(map.shape.slice(0, 3));
  switch (x.op) {
    case 'conv':
      return through(second, x);
    case 'convInputGrad':
      return through(second, first);
    case 'convFilterGrad':
      return through(x, second);
    case 'matmul':
      return sizeOf(x.shape) * first.shape[first.shape.length - (x.transposeA ? 2 : 1)];
    case 'attention':
      return 2 * sizeOf(first.shape) * second.shape[1];
    default:
      return 0;
  }
}

/** Starts to count on the active backend, which must be a compiling one, and gives the totals so far. */
export function watchBackend(): () => Activity {
  const { runtime } = tf.backend() as unknown as { runtime: Runtime };
  const compile = runtime.compile.bind(runtime);
  const totals = { compilations: 0, multiplyAdds: 0 };
  runtime.compile = (graph, options) => {
    const program = compile(graph, options);
    const cost = topologicalOrder(graph.outputs).reduce((sum, x) => sum + multiplyAddsOf(x), 0);
    totals.compilations++;
    return {
      execute(inputs, shared) {
        totals.multiplyAdds += cost;
        return program.execute(inputs, shared);
      },
      dispose: () => program.dispose(),
    };
  };
  return () => ({ ...totals });
}
