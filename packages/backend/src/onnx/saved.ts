import type { HostValues } from '../graph/index.js';
import type { Compilation, OnnxModel } from './commands.js';

/** More than this takes longer to read and check than to fold again, as a ResNet's filters do. */
const MOST_BYTES = 24 * 2 ** 20;

/** A compilation that needs no fold, and names each of the caller's weights by its index. */
export interface SavedCompilation extends Pick<Compilation, 'optimise' | 'prepack'> {
  readonly model: Omit<OnnxModel, 'lent'>;
  readonly lent: readonly { readonly path: string; readonly data: Uint8Array | number }[];
}

const bytesOf = ({ buffer, byteOffset, byteLength }: HostValues): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Unless it is too large to pay. It shares the folded weights, so store it once they are filled. */
export function toSaved(
  { model: { lent: all = [], ...model }, optimise, prepack }: Compilation,
  weights: readonly HostValues[],
): SavedCompilation | undefined {
  let size = model.bytes.length;
  const lent = all.map(({ path, data }) => {
    const index = weights.findIndex(
      ({ buffer, byteOffset, byteLength }) =>
        buffer === data.buffer && byteOffset === data.byteOffset && byteLength === data.length,
    );
    if (index < 0) size += data.length;
    return { path, data: index < 0 ? data : index };
  });
  if (size > MOST_BYTES) return undefined;
  return { model: { ...model, bytes: model.bytes.slice() }, lent, optimise, prepack };
}

function inSharedMemory(bytes: Uint8Array): Uint8Array {
  if (bytes.buffer instanceof SharedArrayBuffer) return bytes;
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

/** Undoes `toSaved`, given weights of the same values. */
export function fromSaved(
  { model, lent, ...options }: SavedCompilation,
  weights: readonly HostValues[],
): Compilation {
  const shared = lent.map(({ path, data }) => ({
    path,
    data: inSharedMemory(typeof data === 'number' ? bytesOf(weights[data]) : data),
  }));
  return {
    ...options,
    model: { ...model, bytes: new Uint8Array(model.bytes), lent: shared },
    folds: [],
  };
}
