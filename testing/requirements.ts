import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';

/** What a test may need beyond Node. `OODSEG_REQUIRE` lists those whose absence is a failure. */
export type Requirement =
  'data' | 'python' | 'browser' | 'addon' | 'ffmpeg' | 'mpi' | 'hub' | 'gpu';

/** Whether this machine promised the requirement. */
export function isRequired(requirement: Requirement): boolean {
  return process.env.OODSEG_REQUIRE?.split(',').includes(requirement) ?? false;
}

/** Skips the test with `reason`, or fails it where this machine promised the requirement. */
export function lacking(context: TestContext, requirement: Requirement, reason: string): never {
  if (isRequired(requirement)) {
    throw new Error(`OODSEG_REQUIRE names ${requirement}, but ${reason}`);
  }
  return context.skip(reason);
}

/** The path of a real dataset under `OODSEG_DATA`. */
export function realData(context: TestContext, ...parts: string[]): string {
  const root = process.env.OODSEG_DATA;
  if (!root) lacking(context, 'data', 'OODSEG_DATA does not name a folder of real data');
  const path = join(root, ...parts);
  return existsSync(path) ? path : lacking(context, 'data', `${path} does not exist`);
}

/** The Python interpreter (`OODSEG_PYTHON`, else `python3`), once it is known to have `modules`. */
export function python(context: TestContext, ...modules: string[]): string {
  const command = process.env.OODSEG_PYTHON ?? 'python3';
  const check =
    'import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, sys.argv[1:])))';
  return spawnSync(command, ['-c', check, ...modules]).status === 0
    ? command
    : lacking(context, 'python', `${command} lacks ${modules.join(', ')}`);
}

const PROGRAMS = { ffmpeg: 'ffmpeg', mpi: 'mpirun' };

/** The name of a requirement's program, once it is known to be on the PATH. */
export function program(context: TestContext, requirement: keyof typeof PROGRAMS): string {
  const name = PROGRAMS[requirement];
  return spawnSync(name, ['--help']).error
    ? lacking(context, requirement, `${name} is not installed`)
    : name;
}
