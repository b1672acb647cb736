// npm run sweep [-- --json] [--all] [--cpu] [--list] [WORD...]: times every feature of the built
// packages, each in a process of its own, and ranks them by their distance from a peer or a limit.
// WORDs pick the cases whose names hold one. `--all` gives every feature every input, and `--cpu`
// counts CPU time in place of wall time, for a busy machine.
import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import type { Listed, Measurement } from './case.js';
import { faultOf, ranked, tableOf } from './table.js';

const flag = { type: 'boolean' } as const;
const { values, positionals: words } = parseArgs({
  options: { json: flag, all: flag, cpu: flag, list: flag },
  allowPositionals: true,
});

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** `child.ts` as JavaScript that imports the built packages, so that it starts as a user's program does. */
async function buildChild(outdir: string): Promise<string> {
  await build({
    ...{ entryPoints: [here('child.ts')], outdir, outExtension: { '.js': '.mjs' } },
    ...{ bundle: true, splitting: true, format: 'esm', platform: 'node', packages: 'external' },
    // The checkout's own would point at the sources.
    tsconfigRaw: {},
  });
  return join(outdir, 'child.mjs');
}

function ask<Answer>(child: string, ...args: string[]): Answer {
  const { status, signal, output } = spawnSync(process.execPath, [child, ...args], {
    ...{ cwd: here('../..'), encoding: 'utf8' },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status === 0) return JSON.parse(output[3] ?? '') as Answer;
  throw new Error(/^\w*error\b.*/im.exec(output[2] ?? '')?.[0] ?? signal ?? String(output[2]));
}

function isChosen({ name, isExtra }: Listed): boolean {
  const isNamed = words.length === 0 || words.some((word) => name.includes(word));
  return isNamed && (!isExtra || values.all || words.includes(name));
}

/** The measurement, or one line that says why there is none. */
async function measure(child: string, one: Listed): Promise<Measurement | string> {
  const dir = await mkdtemp(join(tmpdir(), 'oodseg-sweep-'));
  const args = [one.group, one.name, dir, ...(values.cpu && !one.isElsewhere ? ['--cpu'] : [])];
  try {
    if (one.hasFiles) ask(child, 'write', ...args);
    return ask<Measurement>(child, 'measure', ...args);
  } catch (error) {
    return `${one.name} failed: ${(error as Error).message}`;
  } finally {
    await rm(dir, { recursive: true });
  }
}

/** Prints the table, and gives a line for each fault. */
async function sweep(child: string, cases: readonly Listed[]): Promise<string[]> {
  if (cases.length === 0)
    return [`No case has ${words.join(' or ')} in its name: see --list --all.`];
  const outcomes: (Measurement | string)[] = [];
  for (const one of cases) {
    console.error(`${outcomes.length + 1}/${cases.length} ${one.name}`);
    outcomes.push(await measure(child, one));
  }
  const results = ranked(outcomes.filter((one) => typeof one !== 'string'));
  const faults = outcomes.flatMap((one) => (typeof one === 'string' ? one : (faultOf(one) ?? [])));
  console.log(values.json ? JSON.stringify({ results, faults }) : tableOf(results));
  return faults;
}

// From here, the child finds the packages.
const cache = here('../../node_modules/.cache');
await mkdir(cache, { recursive: true });
const outdir = await mkdtemp(join(cache, 'sweep-'));
try {
  const child = await buildChild(outdir);
  const cases = ask<Listed[]>(child, 'list').filter(isChosen);
  if (values.list) console.log(cases.map(({ name }) => name).join('\n'));
  for (const fault of values.list ? [] : await sweep(child, cases)) {
    console.error(fault);
    process.exitCode = 1;
  }
} finally {
  await rm(outdir, { recursive: true });
}
