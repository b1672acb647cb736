// npx tsx bench/ranks.ts: times the sum of gradients between two ranks on this machine, and prints
// the tables of docs/scaling.md.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { createModel, modelSpec } from '@oodseg/models';
import { PIECE } from '../packages/train/src/ranks/collectives.js';

/** A sum between two ranks takes 2 · latency + bytes / bandwidth. */
interface Link {
  readonly latencyMs: number;
  readonly bytesPerMs: number;
}

const GB_PER_SECOND = 1e6;
/** Of one H200, for 16 crops of 512 × 512 with DenseNet-169. */
const STEP_MS = 19.0;
/** Assumed, for each of the two copies between the GPU and pageable host memory. */
const PCIE_BYTES_PER_MS = 10 * GB_PER_SECOND;
/** Assumed. */
const NETWORKS: Record<string, Link> = {
  '100 Gbit/s, assumed': { latencyMs: 0.01, bytesPerMs: 12.5 * GB_PER_SECOND },
  '10 Gbit/s, assumed': { latencyMs: 0.05, bytesPerMs: 1.25 * GB_PER_SECOND },
};
const ACCUMULATIONS = [1, 4, 16];
const TRANSPORTS = {
  'Shared memory': '--mca btl self,vader',
  'TCP loopback': '--mca btl self,tcp --mca btl_tcp_if_include 127.0.0.0/8',
};

async function gradientCount(backbone: string): Promise<number> {
  const spec = modelSpec({ backbone, classes: CITYSCAPES_CLASSES });
  const model = await createModel(spec, { weights: 'none' });
  const trained = [...model.variables().values()].filter(({ trainable }) => trainable);
  const count = trained.reduce((sum, { size }) => sum + size, 0);
  model.dispose();
  return count;
}

function timeSums(transport: string, lengths: readonly number[]): number[] {
  const flags = `--allow-run-as-root --oversubscribe --mca pml ob1 ${transport} -n 2`.split(' ');
  const timer = fileURLToPath(new URL('ranks-timer.ts', import.meta.url));
  const rank = [process.execPath, '--import', 'tsx', timer, ...lengths.map(String)];
  return JSON.parse(execFileSync('mpirun', [...flags, ...rank], { encoding: 'utf8' })) as number[];
}

/** The first sum, of one value, gives the latency; least squares on the rest give the bandwidth. */
function fitLink(lengths: readonly number[], times: readonly number[]): Link {
  const total = (term: (bytes: number, ms: number) => number): number =>
    lengths.reduce((sum, length, at) => sum + term(4 * length, times[at] - times[0]), 0);
  return {
    latencyMs: times[0] / 2,
    bytesPerMs: total((bytes) => bytes * bytes) / total((bytes, ms) => bytes * ms),
  };
}

/** A ring: each of 2 (ranks − 1) rounds sends 1 / ranks of each piece of the buffer. */
function ringMs({ latencyMs, bytesPerMs }: Link, bytes: number, ranks: number): number {
  return 2 * (ranks - 1) * (Math.ceil(bytes / 4 / PIECE) * latencyMs + bytes / ranks / bytesPerMs);
}

function printTable(head: readonly string[], rows: readonly string[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}

const ms = (value: number): string => `${value.toFixed(1)} ms`;
const megabytes = (length: number): string => `${((4 * length) / 1e6).toFixed(0)} MB`;

await useBackend();
const [resnet, densenet] = [await gradientCount('resnet18'), await gradientCount('densenet169')];
const lengths = [1, 2 ** 22, resnet, densenet];
const measured = Object.entries(TRANSPORTS).map(([name, transport]) => {
  const times = timeSums(transport, lengths);
  return { name, times, link: fitLink(lengths, times) };
});
printTable(
  [
    ...['Transport', megabytes(lengths[1])],
    ...[`ResNet-18, ${megabytes(resnet)}`, `DenseNet-169, ${megabytes(densenet)}`],
    ...['Latency', 'Bandwidth'],
  ],
  measured.map(({ name, times, link }) => [
    name,
    ...times.slice(1).map(ms),
    `${(1000 * link.latencyMs).toFixed(0)} µs`,
    `${(link.bytesPerMs / GB_PER_SECOND).toFixed(2)} GB/s`,
  ]),
);

const [shared, loopback] = measured;
const cases = [
  { gpus: 8, ...shared },
  { gpus: 64, ...loopback },
  // The ring also runs through each host's memory, and goes at the pace of its slowest link.
  ...Object.entries(NETWORKS).map(([name, { latencyMs, bytesPerMs }]) => ({
    gpus: 64,
    name,
    link: { latencyMs, bytesPerMs: Math.min(bytesPerMs, shared.link.bytesPerMs) },
  })),
];
printTable(
  ['GPUs', 'Link', 'Predicted exchange', ...ACCUMULATIONS.map((k) => `Speed-up, k = ${k}`)],
  cases.map(({ gpus, name, link }) => {
    const exchange = ringMs(link, 4 * densenet, gpus) + (2 * 4 * densenet) / PCIE_BYTES_PER_MS;
    const speedUps = ACCUMULATIONS.map((k) => (gpus * k * STEP_MS) / (k * STEP_MS + exchange));
    return [String(gpus), name, ms(exchange), ...speedUps.map((times) => `${times.toFixed(1)}×`)];
  }),
);
