import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, type TestContext } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { mpirun } from '#testing/mpirun';
import type { Outcome } from '#testing/processes';
import { ALONE, joinRanks, shareOf } from '../src/ranks/index.js';
import { launchOf } from '../src/ranks/launch.js';

const SCENARIOS = fileURLToPath(new URL('rank-scenarios.ts', import.meta.url));

function play(
  context: TestContext,
  size: number,
  name: string,
  env?: NodeJS.ProcessEnv,
): Promise<Outcome> {
  return mpirun(context, size, ['--import', 'tsx', SCENARIOS, name], { env });
}

describe('without a launcher', () => {
  it('is alone, and loads no MPI', async () => {
    expect(await joinRanks()).toBe(ALONE);
    const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
    expect(sharedObjects.join()).not.toMatch(/libmpi|koffi/);
  });

  it('is alone in a batch script and as a single task', () => {
    expect(launchOf({ SLURM_NTASKS: '8', SLURM_PROCID: '0' })).toBeUndefined();
    expect(launchOf({ SLURM_STEP_NUM_TASKS: '1', PMIX_RANK: '0' })).toBeUndefined();
    expect(launchOf({ OMPI_COMM_WORLD_SIZE: '1' })).toBeUndefined();
  });
});

it('joins the tasks of srun with PMIx, and refuses launchers that it cannot join', async () => {
  const tasks = { SLURM_STEP_NUM_TASKS: '8', SLURM_LOCALID: '3' };
  expect(launchOf({ ...tasks, PMIX_RANK: '7' })).toEqual({ size: 8, localRank: 3 });
  await expectRefusal(() => launchOf(tasks), 'one of 8', '--mpi=pmix');
  await expectRefusal(() => launchOf({ PMI_SIZE: '4', PMI_RANK: '0' }), "Open MPI's mpirun");
});

it('deals each item to one rank', () => {
  const shares = [0, 1, 2, 3].map((rank) => shareOf([...'abc'], { ...ALONE, rank, size: 4 }));
  expect(shares).toEqual([['a'], ['b'], ['c'], []]);
});

describe('under mpirun', () => {
  it('sums, gathers, and deals out the GPUs and the cores', async (context) => {
    const { code, stdout } = await play(context, 3, 'exchange', {
      CUDA_VISIBLE_DEVICES: '5,GPU-a1',
      OODSEG_THREADS: '',
      // Admits the transports that hook munmap, which must not crash the exit.
      OMPI_MCA_btl: '^tcp',
    });
    const share = Math.max(Math.floor(availableParallelism() / 3), 1);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      sameBits: true,
      last: expect.closeTo(Math.sin(100_002) + Math.sin(200_004) + Math.sin(300_006), 6),
      keys: [0, 1, 2],
      gpus: ['5', 'GPU-a1', '5'],
      threads: [share, share, share],
    });
  });

  it('sends what is too long for one call in pieces', async (context) => {
    const { stdout } = await play(context, 2, 'pieces');
    const values = Array.from({ length: 20 }, (_, at) => 2 * at + 1);
    expect(stdout).toBe(`${JSON.stringify({ values, texts: ['', 'abc'.repeat(10)] })}\n`.repeat(2));
  });

  it('hears a signal while it waits, and lets rank 0 finish before the job ends', async (context) => {
    expect(await play(context, 2, 'signal')).toMatchObject({ code: 143, stdout: '"saved"\n' });
  });

  it('prints once what several ranks fail of, while rank 0 is still at work', async (context) => {
    expect(await play(context, 3, 'othersFail')).toMatchObject({
      code: 1,
      stderr: 'error: no luck\n',
    });
  });

  it('refuses to start without the library', async (context) => {
    const LD_LIBRARY_PATH = await folderWith({ 'libmpi.so.40': 'no library' });
    const { code, stderr } = await play(context, 2, 'exchange', { LD_LIBRARY_PATH });
    expect([code, stderr]).toEqual([1, expect.stringContaining('libmpi.so.40 cannot be loaded')]);
  });

  it.for([
    ['crash', 'Error: no luck'],
    ['killed', ''],
    ['leaveEarly', 'rank 0 is at a sum of 3 values, and rank 1 at its exit'],
  ])('ends the job: %s', async ([name, message], context) => {
    const { code, stderr } = await play(context, 2, name);
    expect(code).toBeGreaterThan(0);
    expect(stderr).toContain(message);
  });
});
