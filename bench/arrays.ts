// Arrays that go to a peer and come back, as NAME.npy in the folder that the two share.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { encodeNpy, readNpy, writeFileAtomic } from '@oodseg/io';

/** Writes `values` as float32. */
export function saveArray(
  dir: string,
  name: string,
  values: ArrayLike<number>,
  shape: readonly number[],
): Promise<void> {
  return writeFileAtomic(
    join(dir, `${name}.npy`),
    encodeNpy(Float32Array.from(values), [...shape]),
  );
}

/** Fails unless each of `ours` is within `tolerance` of the peer's, relative to values above 1. */
export async function checkArrays(
  dir: string,
  ours: Readonly<Record<string, ArrayLike<number>>>,
  tolerance: number,
): Promise<void> {
  for (const [name, values] of Object.entries(ours)) {
    const { data } = await readNpy(join(dir, `${name}.npy`));
    const error = data.reduce(
      (worst, value, at) =>
        Math.max(worst, Math.abs(value - values[at]) / Math.max(Math.abs(value), 1)),
      0,
    );
    assert(error < tolerance, `${name} differs from PyTorch's by ${error}`);
  }
}
