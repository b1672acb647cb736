import { sizeOf, topologicalOrder, type Graph } from '../graph/index.js';

/**
 * With this many rows, packing a matrix on the way is lost in the product's time. The two ways round
 * differently, so the choice must not depend on the threads.
 */
const TALL_ROWS = 768;
/** Fewer values are packed in no time. */
const LEAST_SIZE = 2 ** 20;

/**
 * Whether ONNX Runtime should keep packed copies of a float32 graph's constant matrices. Those of a
 * transformer would double its memory and be most of each compilation, for no faster runs.
 */
export function gainsByPrepacking({ outputs }: Graph): boolean {
  const products = topologicalOrder(outputs).filter(
    (x) => x.op === 'matmul' && x.shape.length === 2 && x.inputs[1].op === 'constant',
  );
  const sizeWhere = (isTall: boolean): number =>
    products
      .filter(({ shape }) => isTall === shape[0] >= TALL_ROWS)
      .reduce((sum, x) => sum + sizeOf(x.inputs[1].shape), 0);
  return sizeWhere(true) < LEAST_SIZE || sizeWhere(false) >= LEAST_SIZE;
}
