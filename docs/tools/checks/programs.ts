import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { DOCS } from '../paths.js';
import type { Block } from './blocks.js';

/** Scripts lie where they find the built packages, as in a user's project. */
const SCRIPTS = join(DOCS, 'node_modules/.cache/programs');
const COMPILER = { module: ts.ModuleKind.ES2022, target: ts.ScriptTarget.ES2022 };

async function node(script: string, cwd: string, ...args: string[]): Promise<void> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(DOCS, 'tools/checks', script), ...args],
    {
      cwd,
      // These programs are too small to gain from threads, and none may need the hub.
      env: { ...process.env, OODSEG_THREADS: '1', HF_HUB_OFFLINE: '1' },
      timeout: 600_000,
    },
  );
  if (process.env.OODSEG_DEBUG) console.log(stdout);
}

/** Runs `programs` in one process, each in a copy of the folder `stage`. */
async function runTogether(programs: readonly Block[], stage: string): Promise<string[]> {
  const work = mkdtempSync(`${stage}-`);
  const list = programs.map(({ file, line, code }, index) => {
    const [script, folder] = [
      join(SCRIPTS, `${file.replaceAll('/', '-')}-${line}.mjs`),
      join(work, `${index}`),
    ];
    writeFileSync(script, ts.transpile(code, COMPILER));
    cpSync(stage, folder, { recursive: true });
    return { name: `${file}:${line}`, script, folder };
  });
  const [listFile, report] = [join(work, 'list.json'), join(work, 'report.json')];
  writeFileSync(listFile, JSON.stringify(list));
  await node('runner.mjs', work, listFile, report);
  return JSON.parse(readFileSync(report, 'utf8')) as string[];
}

/** Programs share a process, where one could lean on the backend that an earlier one started. */
function lacksBackend({ code }: Block): boolean {
  const computes = /\b(tfl?\.|(create|load|loadPacked)Model\(|createBackbone\(|train\()/.test(code);
  return computes && !/useBackend\(|tfjs-backend-|Pretrained/.test(code);
}

/**
 * Runs samples in empty folders, and the manual's programs among the files of `stage.mjs`.
 * `OODSEG_DEBUG=1` shows what they print.
 */
export async function runPrograms(programs: readonly Block[]): Promise<string[]> {
  const temporary = mkdtempSync(join(tmpdir(), 'oodseg-docs-'));
  const [empty, stage] = [join(temporary, 'empty'), join(temporary, 'stage')];
  for (const folder of [empty, stage, SCRIPTS]) mkdirSync(folder, { recursive: true });
  const samples = programs.filter(({ file }) => file.endsWith('.ts'));
  const blocks = programs.filter((program) => !samples.includes(program));
  // Trying every backend loads tfjs-node, which registers ops that other programs must not lean on.
  const triesBackends = ({ code }: Block): boolean => code.includes('backendStatuses(');
  try {
    const failures = await Promise.all([
      runTogether(
        samples.toSorted((a, b) => +triesBackends(a) - +triesBackends(b)),
        empty,
      ),
      node('stage.mjs', stage).then(() => runTogether(blocks, stage)),
    ]);
    return [
      ...programs
        .filter(lacksBackend)
        .map(({ file, line }) => `${file}:${line}: it starts no backend.`),
      ...failures.flat(),
    ];
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}
