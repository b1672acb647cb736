import { realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { InputError } from '@oodseg/core';
import { withFile } from './files.js';

/**
 * The path of the file `name` of a folder that may have come from a stranger. A link that leads out
 * of the folder is refused, and so are pipes and devices. In a browser, it joins two parts of a URL.
 */
export function fileWithin(dir: string, name: string): Promise<string> {
  const path = join(dir, name);
  return withFile('read', path, async () => {
    const target = await realpath(path);
    if (!target.startsWith(join(await realpath(dir || '.'), sep))) {
      throw new InputError(
        `${path} is a link that leads out of its folder: use a copy of the folder made with cp -rL, which replaces links with their files.`,
      );
    }
    if ((await stat(target)).isFile()) return path;
    throw new InputError(`${path} is not a plain file: put a copy of the file there.`);
  });
}
