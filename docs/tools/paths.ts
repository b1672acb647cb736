import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root of the repository. Paths in these tools are relative to it, with forward slashes. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DOCS = join(ROOT, 'docs');

/** The packages, from what most users call to what it rests on. */
export const PACKAGE_GROUPS = {
  'Run and train': ['pretrained', 'models', 'train', 'cli', 'backend'],
  'Parts of a network': ['backbones', 'heads', 'losses', 'ops'],
  'Without tensors': ['metrics', 'datasets', 'data-pasting', 'postprocess-instances', 'io', 'core'],
};

/** The folders of `packages/`. */
export const PACKAGES = readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The sorted files below `folder` whose names end in `extension`, relative to it. */
export function filesIn(folder: string, extension: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => name.replaceAll(sep, '/'))
    .sort();
}

/** The pages of `docs/` that are not generated, such as `docs/guide/first-run.md`. */
export function writtenPages(): string[] {
  return ['docs', 'docs/guide'].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `${folder}/${name}`),
  );
}
