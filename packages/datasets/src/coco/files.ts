import { join } from 'node:path';
import { listFiles } from '@oodseg/io';
import { isFolder } from '../folders.js';

/** One annotation file and the folder of its photos. */
export interface CocoFile {
  readonly kind: 'instances' | 'panoptic';
  readonly path: string;
  readonly photoDir: string;
}

/** The annotation files in `dir` or its `annotations/`, by split: `val2017`, `panoptic_val2017`. */
export async function findCocoFiles(dir: string): Promise<Map<string, CocoFile>> {
  const folders = [dir, join(dir, 'annotations')].filter((folder) => isFolder(folder));
  const files = new Map<string, CocoFile>();
  for (const path of (await Promise.all(folders.map((folder) => listFiles(folder)))).flat()) {
    const [, kind, name] = /(?:^|[\\/])(instances|panoptic)_([^\\/]+)\.json$/.exec(path) ?? [];
    if (kind !== 'instances' && kind !== 'panoptic') continue;
    const places = [name, join('images', name), 'images', 'input_images'];
    const photoDir = join(dir, places.find((place) => isFolder(dir, place)) ?? name);
    files.set(kind === 'panoptic' && files.has(name) ? `panoptic_${name}` : name, {
      kind,
      path,
      photoDir,
    });
  }
  return files;
}
