// A user's project: a folder outside the checkout, and commands that know nothing of the checkout.
import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../scripts/workspace.js';

/** What the set-up shares with every test file. */
export interface Shared {
  /** Holds all the projects, and has no `node_modules` in or above it. */
  readonly scratch: string;
  readonly tarballs: string;
  readonly registry: string;
  /** A project after `npm install @oodseg/cli`, which depends on every other package. */
  readonly installed: string;
}

declare module 'vitest' {
  interface ProvidedContext {
    shared: Shared;
  }
}

/** What a command printed. */
export interface Printed {
  readonly stdout: string;
  readonly stderr: string;
}

/** What `npm run`, pnpm's shims and vitest add, and any switch that would ease an install. */
const LEAKED =
  /^(NODE_(PATH|ENV)|VITEST.*|INIT_CWD|ONNXRUNTIME_.*|npm_(?!config_).*|npm_config_(ignore_scripts|local_prefix|loglevel))$/;

const USER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKED.test(name))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  // The same outcome on a machine with a GPU.
  PJRT_PLUGIN: join(ROOT, 'no-gpu'),
};

/** Runs a program in `cwd`. If it fails, the error has its `code`, `stdout` and `stderr`. */
export function run(
  cwd: string,
  [program, ...args]: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Printed> {
  return promisify(execFile)(program, args, { cwd, env: { ...USER_ENV, ...env } });
}

/** An empty project that takes `@oodseg` packages from the local registry. */
export async function newProject({
  scratch,
  registry,
}: Omit<Shared, 'installed'>): Promise<string> {
  const project = await mkdtemp(join(scratch, 'project-'));
  await writeFile(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await writeFile(join(project, '.npmrc'), `@oodseg:registry=${registry}\n`);
  return project;
}

/**
 * A plain `npm install`, as on a machine that reaches only the registry: onnxruntime-node's
 * download goes to a proxy that refuses it. npm itself does not read that variable.
 */
export function install(
  { registry }: Pick<Shared, 'registry'>,
  project: string,
  ...specs: string[]
): Promise<Printed> {
  return run(project, ['npm', 'install', ...specs], { GLOBAL_AGENT_HTTPS_PROXY: registry });
}

/** The names of all the packages in a project, once for each copy. */
export async function installedNames(project: string): Promise<string[]> {
  const { stdout } = await run(project, ['npm', 'query', '*']);
  return (JSON.parse(stdout) as { name: string; location: string }[])
    .filter(({ location }) => location !== '')
    .map(({ name }) => name);
}

/** A new folder in a project, with these files and a generated `street.jpg`. */
export async function folderIn(
  project: string,
  files: Record<string, string> = {},
): Promise<string> {
  await mkdir(join(project, 'work'), { recursive: true });
  const folder = await mkdtemp(join(project, 'work', 'test-'));
  await cp(join(project, '../street.jpg'), join(folder, 'street.jpg'));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return folder;
}

/** A new folder in a project, with a copy of one of `e2e/apps`. */
export async function appIn(project: string, name: string): Promise<string> {
  const folder = await folderIn(project);
  await cp(join(ROOT, 'e2e/apps', name), folder, { recursive: true });
  return folder;
}
