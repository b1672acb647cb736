/** Whether no value is NaN or infinite. `every` is several times slower over millions of weights. */
export function allFinite(values: Float32Array): boolean {
  for (let at = 0; at < values.length; at++) if (!Number.isFinite(values[at])) return false;
  return true;
}
