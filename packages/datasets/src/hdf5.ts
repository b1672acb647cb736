import { randomUUID } from 'node:crypto';
import type { ShapedArray } from '@oodseg/io';

/** An HDF5 file with one float32 dataset called `name`. */
export async function encodeHdf5(name: string, { shape, data }: ShapedArray): Promise<Uint8Array> {
  const { File, ready } = await import('h5wasm');
  // The library writes to a file system in its own memory.
  const { FS } = await ready;
  const path = `/${randomUUID()}.h5`;
  const file = new File(path, 'w');
  file.create_dataset({ name, data, shape });
  file.close();
  const bytes = FS.readFile(path) as Uint8Array;
  FS.unlink(path);
  return bytes;
}
