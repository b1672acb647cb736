// One rank of the jobs in ranks.test.ts: `mpirun node --import tsx rank-scenarios.ts NAME`.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Collectives } from '../src/ranks/collectives.js';
import { failRanks, joinRanks } from '../src/ranks/index.js';
import { openMpi } from '../src/ranks/open-mpi.js';

const report = (value: unknown): void => console.log(JSON.stringify(value));
const forEver = (): Promise<void> => setTimeout(2 ** 30);

const SCENARIOS: Record<string, () => Promise<void>> = {
  async exchange() {
    const ranks = await joinRanks();
    const { rank } = ranks;
    const values = Float32Array.from({ length: 100_003 }, (_, at) => Math.sin(at * (rank + 1)));
    const [, , gathered] = await Promise.all([
      ranks.sum(values),
      ranks.sum(new Float32Array(0)),
      ranks.gather([new Map([[rank, NaN]]), undefined, process.env.CUDA_VISIBLE_DEVICES] as const),
    ]);
    const sums = await ranks.gather(values);
    const threads = await ranks.gather(Number(process.env.OODSEG_THREADS));
    if (rank > 0) return;
    report({
      sameBits: sums.every((sum) => sum.every((value, at) => value === values[at])),
      last: values.at(-1),
      keys: gathered.flatMap(([map]) => [...map.keys()]),
      gpus: gathered.map(([, , gpu]) => gpu),
      threads,
    });
  },

  async pieces() {
    const mpi = await openMpi();
    const ranks = new Collectives(mpi, 7);
    const values = Float32Array.from({ length: 20 }, (_, at) => at + ranks.rank);
    await ranks.sum(values);
    report({ values: [...values], texts: await ranks.gather('abc'.repeat(10 * ranks.rank)) });
    mpi.finalize();
  },

  /** Rank 1 joins the sum only once rank 0, which waits in it, has handled a signal. */
  async signal() {
    const ranks = await joinRanks();
    const signalled = once(process, 'SIGUSR2');
    const pids = await ranks.gather(process.pid);
    const alive = setInterval(() => undefined, 1000);
    if (ranks.rank === 0) {
      void signalled.then(() => process.kill(pids[1], 'SIGUSR2'));
      setImmediate(() => process.kill(process.pid, 'SIGUSR2'));
    } else await signalled;
    await ranks.sum(new Float32Array(1));
    clearInterval(alive);
    process.exitCode = 143;
    if (ranks.rank === 0) await setTimeout(1500).then(() => report('saved'));
  },

  async othersFail() {
    const { rank } = await joinRanks();
    if (rank > 0) failRanks('error: no luck');
    await forEver();
  },

  async crash() {
    const ranks = await joinRanks();
    if (ranks.rank === 1) throw new Error('no luck');
    await ranks.gather(0);
  },

  async killed() {
    const ranks = await joinRanks();
    if (ranks.rank === 1) process.kill(process.pid, 'SIGKILL');
    await ranks.gather(0);
  },

  async leaveEarly() {
    const ranks = await joinRanks();
    if (ranks.rank === 0) await ranks.sum(new Float32Array(3));
  },
};

await SCENARIOS[process.argv[2]]();
