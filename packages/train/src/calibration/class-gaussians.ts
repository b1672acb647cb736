import type { CreateGatherer } from './gatherer.js';

/** The share of the mean variance that is added to the covariance's diagonal. */
const RIDGE = 1e-3;
/** Keeps the covariance invertible where the features do not vary at all. */
const LEAST_RIDGE = 1e-12;

/** The lower triangular L with L·Lᵀ = `matrix`, of which only the lower triangle is read. */
function cholesky(matrix: readonly Float64Array[]): Float64Array[] {
  const lower = matrix.map(() => new Float64Array(matrix.length));
  lower.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i][j];
      for (let k = 0; k < j; k++) rest -= row[k] * lower[j][k];
      row[j] = i === j ? Math.sqrt(rest) : rest / lower[j][j];
    }
  });
  return lower;
}

/** L⁻ᵀ, row by row: row j solves L·x = e_j. */
function inverseTransposed(lower: readonly Float64Array[]): number[] {
  return lower.flatMap((_, j) => {
    const x = new Array<number>(lower.length).fill(0);
    for (let i = j; i < lower.length; i++) {
      let rest = i === j ? 1 : 0;
      for (let k = j; k < i; k++) rest -= lower[i][k] * x[k];
      x[i] = rest / lower[i][i];
    }
    return x;
  });
}

/** The `means` of the classes that occur, and the `whitening` of their pooled covariance. */
export const classGaussians: CreateGatherer = () => {
  const classes = new Map<number, { count: number; mean: Float64Array }>();
  /** The lower triangle of Σ (f − μ)(f − μ)ᵀ, by Welford's updates. */
  const scatter: Float64Array[] = [];
  let total = 0;
  return {
    add({ features }) {
      const channels = features.at(0)?.values.length ?? 0;
      while (scatter.length < channels) scatter.push(new Float64Array(scatter.length + 1));
      const offset = new Float64Array(channels);
      for (const { label, values } of features) {
        const own = classes.get(label) ?? { count: 0, mean: new Float64Array(channels) };
        classes.set(label, own);
        const share = 1 / ++own.count;
        for (let i = 0; i < channels; i++) {
          offset[i] = values[i] - own.mean[i];
          own.mean[i] += offset[i] * share;
          const row = scatter[i];
          const weight = offset[i] * (1 - share);
          for (let j = 0; j <= i; j++) row[j] += weight * offset[j];
        }
      }
      total += features.length;
    },
    compute() {
      const channels = scatter.length;
      const covariance = scatter.map((row) => row.map((value) => value / total));
      const trace = covariance.reduce((sum, row, i) => sum + row[i], 0);
      covariance.forEach((row, i) => (row[i] += Math.max((RIDGE * trace) / channels, LEAST_RIDGE)));
      const means = [...classes].sort(([a], [b]) => a - b).flatMap(([, { mean }]) => [...mean]);
      const whitening = inverseTransposed(cholesky(covariance));
      return {
        means: { shape: [classes.size, channels], data: Float32Array.from(means) },
        whitening: { shape: [channels, channels], data: Float32Array.from(whitening) },
      };
    },
  };
};
