import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SIDEBAR_FILES } from '../../.vitepress/sidebar.js';
import { readApiIndex } from '../api/index-file.js';
import { PACKAGE_GROUPS, PACKAGES, ROOT, writtenPages } from '../paths.js';

/** The pages that the top bar leads to. */
const UNLISTED = ['docs/index.md', 'docs/live-demo.md'];
const PYTORCH_PAGE = 'docs/guide/from-pytorch.md';

/** Checks that the sidebars list every page and every package. */
export function checkSidebar(): string[] {
  const listed = [...SIDEBAR_FILES, ...UNLISTED, ...Object.values(PACKAGE_GROUPS).flat()];
  return [...writtenPages(), ...PACKAGES]
    .filter((name) => !listed.includes(name))
    .map((name) => `${name} is not in the sidebar: see docs/.vitepress/sidebar.ts.`);
}

/** Checks that each name in the tables' second column is exported by the package in the third. */
export function checkPyTorchNames(): string[] {
  const api = readApiIndex();
  const rows = readFileSync(join(ROOT, PYTORCH_PAGE), 'utf8')
    .split('\n')
    .filter((line) => line.startsWith('|'));
  return rows.flatMap((row) => {
    const [, , ours, packages = ''] = row.split('|').map((cell) => cell.trim());
    return [...ours.matchAll(/`(\w+)(?:\([^`]*\))?`/g)]
      .filter(
        ([, used]) =>
          !api.some(({ name, owner }) => name === used && packages.split(', ').includes(owner)),
      )
      .map(([, used]) => `${PYTORCH_PAGE}: ${used} is not an export of ${packages}.`);
  });
}
