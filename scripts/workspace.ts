import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The fields of a package.json that the scripts and the packaging checks read. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly exports: Readonly<Record<string, string | object>>;
  readonly sideEffects?: boolean | readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly peerDependenciesMeta?: Readonly<Record<string, object>>;
}

/** The root of the repository. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The package.json in `folder`. */
export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** Every published package. */
export const PACKAGES = readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => join(ROOT, 'packages', name))
  .map((folder) => ({ folder, manifest: readManifest(folder) }));

/** What users import, such as `@oodseg/datasets/scenes`. A worker's export is a bare path. */
export function publicEntries({ name, exports }: Manifest): string[] {
  return Object.keys(exports)
    .filter((path) => typeof exports[path] !== 'string')
    .map((path) => name + path.slice(1));
}
