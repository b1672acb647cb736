// The entry under the "browser" condition, where a path is a URL.
import { InputError } from '@oodseg/core';
import { hubAddress } from '../hub-address.js';

export * from '../portable.js';
export * from './photos.js';

/** The URL of a file of a Hugging Face model, for the readers to fetch. */
export async function hubFile(repo: string, file: string): Promise<string> {
  return hubAddress(repo, file).href;
}

/** Always fails. It lets packages that can also save files be bundled for a page. */
export async function writeFileAtomic(path: string): Promise<void> {
  throw new InputError(`Cannot write ${path} from a browser: offer the bytes as a download.`);
}

/** The URL of the file `name` under the URL `dir`. */
export async function fileWithin(dir: string, name: string): Promise<string> {
  return dir === '' || dir.endsWith('/') ? dir + name : `${dir}/${name}`;
}
