import { python } from '#testing/requirements';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { TestContext } from 'vitest';

let path: string | undefined;

/** OpenXLA's own PJRT plugin for the CPU, from the wheel xla-cpu-pjrt. */
export function cpuPlugin(context: TestContext): string {
  const script = 'import xla_plugins.xla_cpu_pjrt as plugin; print(plugin.__path__[0])';
  path ??= execFileSync(python(context, 'xla_plugins'), ['-c', script], { encoding: 'utf8' });
  return join(path.trim(), 'xla_cpu_pjrt.so');
}
