export type Matrix = readonly (readonly number[])[];

/**
 * Winograd's minimal filtering F(m, 3) along one axis (Lavin and Gray 2016): m outputs are
 * `output · ((filter · g) ⊙ (input · d))`, which takes m + 2 products where a convolution takes 3m.
 */
export interface Transforms {
  readonly input: Matrix;
  readonly filter: Matrix;
  readonly output: Matrix;
}

/** The coefficients, lowest first, of the monic polynomial with these roots. */
function polynomial(roots: readonly number[]): number[] {
  return roots.reduce(
    (terms, root) => [...terms, 0].map((term, power) => (terms[power - 1] ?? 0) - root * term),
    [1],
  );
}

/** Evaluates at `points` and at infinity, and interpolates by Lagrange's formula. */
export function transformsAt(points: readonly number[]): Transforms {
  const others = points.map((point) => points.filter((other) => other !== point));
  const powers = (point: number, count: number): number[] =>
    Array.from({ length: count }, (_, power) => point ** power);
  const outputCount = points.length - 1;
  return {
    input: [...others.map((roots) => [...polynomial(roots), 0]), polynomial(points)],
    filter: [
      ...points.map((point, at) => {
        const norm = others[at].reduce((product, other) => product * (point - other), 1);
        return powers(point, 3).map((power) => power / norm);
      }),
      [0, 0, 1],
    ],
    output: powers(0, outputCount).map((_, power) => [
      ...points.map((point) => point ** power),
      Number(power === outputCount - 1),
    ]),
  };
}
