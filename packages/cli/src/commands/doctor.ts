import type { BackendStatus } from '@oodseg/backend';
import { Command } from 'commander';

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

function table({ auto, node, platform, backends }: Diagnosis): string {
  const rows = [
    ['Backend', 'Status', 'Detail'],
    ...backends.map((status) => [status.name, ability(status), status.detail]),
  ];
  const widths = [0, 1].map((column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  '));
  return [`Node ${node} on ${platform}`, '', ...lines, '', `--backend auto uses ${auto}.`].join(
    '\n',
  );
}

/** `oodseg doctor` */
export function doctorCommand(): Command {
  return new Command('doctor')
    .description('show which backends work here, and how to get the others')
    .option('--json', 'print one JSON object')
    .action(async ({ json }: { json?: boolean }) => {
      const diagnosis = await diagnose();
      console.log(json ? JSON.stringify(diagnosis) : table(diagnosis));
    });
}
