// `npm run docs`, `docs:dev`, `docs:preview` and `docs:check`.
import { join } from 'node:path';
import { Command } from 'commander';
import { build, createServer, serve } from 'vitepress';
import { checkDocs, CHECKS } from './checks/index.js';
import { generatePages } from './generate.js';
import { DOCS } from './paths.js';

interface Flags {
  readonly base: string;
}

async function generate(): Promise<void> {
  for (const gap of await generatePages()) console.warn(gap);
}

const program = new Command('docs');
const siteCommand = (name: string): Command =>
  program.command(name).option('--base <path>', 'the path under which the site is served', '/');

siteCommand('build').action(async ({ base }: Flags) => {
  await generate();
  await build(DOCS, { base });
  const flags = base === '/' ? '' : ` -- --base ${base}`;
  console.log(`The site is in ${join(DOCS, '.vitepress/dist')}, for any static host.`);
  console.log(`To view it: npm run docs:preview${flags}`);
});

siteCommand('dev').action(async ({ base }: Flags) => {
  await generate();
  const server = await createServer(DOCS, { base });
  (await server.listen()).printUrls();
});

siteCommand('preview').action(async ({ base }: Flags) => {
  await serve({ root: DOCS, base: base.replace(/^\/|\/$/g, '') });
});

program
  .command('check')
  .argument('[checks...]', `any of ${Object.keys(CHECKS).join(', ')}; by default all`)
  .action(async (names: string[]) => {
    const problems = await checkDocs(names);
    for (const problem of problems) console.error(problem);
    process.exitCode = problems.length > 0 ? 1 : 0;
  });

await program.parseAsync();
