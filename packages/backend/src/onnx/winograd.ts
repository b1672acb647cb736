import {
  constant,
  gather,
  matmul,
  reshape,
  sizeOf,
  transpose,
  type Node,
  type NodeOf,
  type Shape,
} from '../graph/index.js';
import { indexTable, pixelsAt } from './index-table.js';
import { narrowOnTheLeft } from './transposed-products.js';
import { transformsAt, type Matrix, type Transforms } from './winograd-transforms.js';

/** By the side of an output tile. The points of 4 lose fewer digits than the usual 0, ±1, ±2. */
const TRANSFORMS: Record<TileSide, Transforms> = {
  2: transformsAt([0, 1, -1]),
  4: transformsAt([0, 2 / 3, -2 / 3, 3 / 2, -3 / 2]),
};

export type TileSide = 2 | 4;

/** Applies `matrix` along both axes of each tile, given as [tile cells, …], in one product. */
function transform(matrix: Matrix, x: Node, { transposeA = false } = {}): Node {
  const square = matrix.flatMap((rowY) =>
    matrix.flatMap((rowX) => rowY.flatMap((y) => rowX.map((x) => y * x))),
  );
  const shape = [matrix.length ** 2, matrix[0].length ** 2];
  const [cells, ...rest] = x.shape;
  const product = matmul(
    constant(Float32Array.from(square), { dtype: 'float32', shape }),
    reshape(x, [cells, sizeOf(rest)]),
    { transposeA },
  );
  return reshape(product, [product.shape[0], ...rest]);
}

/** How tiles cover the result of a convolution. */
class Tiling {
  readonly transforms: Transforms;
  private readonly grid: [count: number, rows: number, columns: number];

  /** `mirrored` tiles are read back to front, which has the effect of flipping the filter. */
  constructor(
    private readonly side: TileSide,
    private readonly resultShape: Shape,
    private readonly mirrored = false,
  ) {
    const [count, height, width] = resultShape;
    this.transforms = TRANSFORMS[side];
    this.grid = [count, Math.ceil(height / side), Math.ceil(width / side)];
  }

  /** Overlapping tiles of `span` cells a side, the first at (−top, −left): [span², tiles, C]. */
  cut(x: Node, span: number, top: number, left: number): Node {
    const { side, grid } = this;
    const tiles = pixelsAt(x, [span, span, ...grid], ([y, x, image, row, column]) => [
      image,
      row * side + this.cell(y, span) - top,
      column * side + this.cell(x, span) - left,
    ]);
    return reshape(tiles, [span * span, sizeOf(grid), x.shape[3]]);
  }

  transformedInput(x: Node, top: number, left: number): Node {
    return transform(this.transforms.input, this.cut(x, this.side + 2, top, left));
  }

  transformedFilter(filter: Node): Node {
    return transform(this.transforms.filter, reshape(filter, [9, ...filter.shape.slice(2)]));
  }

  /** The image that the tiles' products stand for. */
  assemble(products: Node): Node {
    const { side, resultShape } = this;
    const [count, rows, columns] = this.grid;
    const tiles = transform(this.transforms.output, products);
    const cells = indexTable(resultShape.slice(0, 3), ([image, y, x]) => {
      const cell = this.cell(y % side, side) * side + this.cell(x % side, side);
      return (
        ((cell * count + image) * rows + Math.floor(y / side)) * columns + Math.floor(x / side)
      );
    });
    return gather(reshape(tiles, [tiles.shape[0] * tiles.shape[1], resultShape[3]]), cells, 0);
  }

  private cell(offset: number, span: number): number {
    return this.mirrored ? span - 1 - offset : offset;
  }
}

export function convByWinograd({ inputs, pads, shape }: NodeOf<'conv'>, side: TileSide): Node {
  const tiling = new Tiling(side, shape);
  const tiles = tiling.transformedInput(inputs[0], pads[0], pads[2]);
  return tiling.assemble(matmul(tiles, tiling.transformedFilter(inputs[1])));
}

/**
 * For a constant filter. A product repacks its right operand on every run, so where the filter is
 * larger than the tiles, it goes on the left.
 */
export function fixedConvByWinograd(conv: NodeOf<'conv'>, side: TileSide): Node {
  const { inputs, pads, shape } = conv;
  const tiling = new Tiling(side, shape);
  const tiles = tiling.transformedInput(inputs[0], pads[0], pads[2]);
  if (tiles.shape[1] >= shape[3]) return convByWinograd(conv, side);
  const filter = transpose(tiling.transformedFilter(inputs[1]), [0, 2, 1]);
  return tiling.assemble(transpose(matmul(filter, tiles, { transposeB: true }), [0, 2, 1]));
}

/** It shares the transformed filter with the forward pass. */
export function inputGradByWinograd(
  { inputs, pads, shape }: NodeOf<'convInputGrad'>,
  side: TileSide,
): Node {
  const tiling = new Tiling(side, shape, true);
  const tiles = tiling.transformedInput(inputs[0], 2 - pads[0], 2 - pads[2]);
  return tiling.assemble(matmul(tiles, tiling.transformedFilter(inputs[1]), { transposeB: true }));
}

/** It shares the transformed input with the forward pass. */
export function filterGradByWinograd(
  { inputs, pads, shape }: NodeOf<'convFilterGrad'>,
  side: TileSide,
): Node {
  const [x, dy] = inputs;
  const tiling = new Tiling(side, dy.shape);
  const backwards = { transposeA: true };
  const slopes = transform(tiling.transforms.output, tiling.cut(dy, side, 0, 0), backwards);
  const products = matmul(tiling.transformedInput(x, pads[0], pads[2]), slopes, backwards);
  // The taps are a quarter as much to transpose as the products.
  const swapped = narrowOnTheLeft(products)?.inputs[0];
  const taps = transform(tiling.transforms.filter, swapped ?? products, backwards);
  return reshape(swapped ? transpose(taps, [0, 2, 1]) : taps, shape);
}
