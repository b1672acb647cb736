import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lookUp } from '@oodseg/core';
import { build } from 'vitepress';
import { generatePages } from '../generate.js';
import { DOCS, filesIn, PACKAGES, ROOT, writtenPages } from '../paths.js';
import { blocksOf, type Block } from './blocks.js';
import { checkInBrowser } from './browser.js';
import { checkCommands } from './commands.js';
import { checkPyTorchNames, checkSidebar } from './contents.js';
import { checkLinks } from './links.js';
import { runPrograms } from './programs.js';
import { checkTypes } from './types.js';

const MANUAL = ['README.md', 'CONTRIBUTING.md', ...writtenPages()];

function checkCode(): Promise<string[]> {
  const samples = filesIn(join(DOCS, 'samples'), '.ts').map((name): Block => {
    const file = `docs/samples/${name}`;
    return {
      file,
      line: 1,
      language: 'ts',
      code: readFileSync(join(ROOT, file), 'utf8'),
      isExcused: false,
    };
  });
  const blocks = MANUAL.flatMap(blocksOf).filter(({ language }) => /^[jt]s$/.test(language));
  const { problems, programs } = checkTypes([...samples, ...blocks]);
  const run = programs.filter(({ isExcused }) => !isExcused);
  const others = samples.length + blocks.length - run.length;
  console.log(`Running ${run.length} programs; ${others} more blocks are only type-checked.`);
  return runPrograms(run).then((failures) => [...problems, ...failures]);
}

async function checkSite(): Promise<string[]> {
  const gaps = await generatePages();
  // A link that ignores the base works at a host's root, so the check builds for a sub-path.
  const [base, outDir] = ['/oodseg/', join(DOCS, 'node_modules/.cache/checked-site')];
  await build(DOCS, { base, outDir });
  return [
    ...gaps,
    ...checkSidebar(),
    ...checkPyTorchNames(),
    ...checkLinks(outDir, base),
    ...(await checkInBrowser(outDir, base)),
  ];
}

/** The parts of `npm run docs:check`. Each gives a line for each fault. */
export const CHECKS: Record<string, () => string[] | Promise<string[]>> = {
  commands: () =>
    [
      ...MANUAL,
      ...PACKAGES.map((name) => `packages/${name}/README.md`),
      ...readdirSync(join(ROOT, 'examples')).map((name) => `examples/${name}/README.md`),
    ].flatMap(checkCommands),
  code: checkCode,
  site: checkSite,
};

/** Runs the checks called `names`, or all. */
export async function checkDocs(names: readonly string[]): Promise<string[]> {
  const problems: string[] = [];
  for (const name of names.length > 0 ? names : Object.keys(CHECKS)) {
    problems.push(...(await lookUp('check', CHECKS, name)()));
  }
  return problems;
}
