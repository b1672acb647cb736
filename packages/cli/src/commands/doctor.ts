import type { BackendStatus } from '@oodseg/backend';
import { Command } from 'commander';
import type { Row } from '../figures.js';
import { textTable } from '../text-table.js';

interface Diagnosis {
  /** The backend that `auto` picks. */
  readonly auto: string;
  readonly node: string;
  readonly platform: string;
  readonly backends: readonly BackendStatus[];
}

async function diagnose(): Promise<Diagnosis> {
  const { backendStatuses, useBackend } = await import('@oodseg/backend');
  return {
    auto: await useBackend('auto'),
    node: process.versions.node,
    platform: `${process.platform}-${process.arch}`,
    backends: await backendStatuses(),
  };
}

function ability({ predicts, trains }: BackendStatus): string {
  if (trains) return 'works';
  return predicts ? 'predicts only' : 'unavailable';
}

function summary({ auto, node, platform, backends }: Diagnosis): string {
  const rows = backends.map((status): Row => [status.name, ability(status), status.detail]);
  return [
    `Node ${node} on ${platform}`,
    ...textTable({ header: ['Backend', 'Status', 'Detail'], rows }, 'left'),
    `--backend auto uses ${auto}.`,
  ].join('\n\n');
}

/** `oodseg doctor` */
export function doctorCommand(): Command {
  return new Command('doctor')
    .description('show which backends work here, and how to get the others')
    .option('--json', 'print one JSON object')
    .action(async ({ json }: { json?: boolean }) => {
      const diagnosis = await diagnose();
      console.log(json ? JSON.stringify(diagnosis) : summary(diagnosis));
    });
}
