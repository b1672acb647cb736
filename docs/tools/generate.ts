import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { SIDEBAR_FILES } from '../.vitepress/sidebar.js';
import { generateApi } from './api/generate.js';
import { DOCS, ROOT } from './paths.js';
import { generateRepositoryPages } from './repository-pages.js';

function buildDemo(): void {
  const [demo, copy] = [join(ROOT, 'examples/browser'), join(DOCS, 'public/demo')];
  const vite = join(demo, 'node_modules/vite/bin/vite.js');
  rmSync(copy, { recursive: true, force: true });
  execFileSync(process.execPath, [vite, 'build', '--logLevel', 'error', '--outDir', copy], {
    cwd: demo,
    stdio: 'inherit',
  });
}

/** Writes every generated part of the site, and returns a line for each gap in the API reference. */
export function generatePages(): Promise<string[]> {
  buildDemo();
  generateRepositoryPages(SIDEBAR_FILES);
  return generateApi();
}
