import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOCS } from '../paths.js';

/** One export, and its page. */
export interface ApiEntry {
  readonly name: string;
  readonly owner: string;
  /** Such as `Functions`. */
  readonly group: string;
  /** From the site's root, without an extension. */
  readonly link: string;
  /** Whether some option or field has the same name, so that the bare name may not mean this. */
  readonly isAmbiguous: boolean;
}

/** Where the generator lists the pages that it wrote. */
export const API_INDEX = join(DOCS, 'api/index.json');

/** The exports that have a page. */
export function readApiIndex(): ApiEntry[] {
  return JSON.parse(readFileSync(API_INDEX, 'utf8')) as ApiEntry[];
}
