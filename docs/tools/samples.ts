import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOCS, filesIn } from './paths.js';

/** A program of `docs/samples/`. */
export interface Sample {
  /** Such as `losses/depth`. */
  readonly id: string;
  /** The package that it is about. */
  readonly owner: string;
  /** Its first line, if that is a comment. */
  readonly title: string | undefined;
  /** The rest. */
  readonly code: string;
  /** What it imports from its own package. */
  readonly names: readonly string[];
}

/** Every sample. */
export function readSamples(): Sample[] {
  return filesIn(join(DOCS, 'samples'), '.ts').map((file) => {
    const text = readFileSync(join(DOCS, 'samples', file), 'utf8');
    const [owner] = file.split('/');
    const [heading = '', title] = /^\/\/ (.+?)\.?\n/.exec(text) ?? [];
    const imports = text.matchAll(new RegExp(`\\{([^{}]+)\\} from '@oodseg/${owner}['/]`, 'g'));
    const names = [...imports].flatMap(([, list]) => list.match(/\w+/g) ?? []);
    return { id: file.replace(/\.ts$/, ''), owner, title, code: text.slice(heading.length), names };
  });
}
