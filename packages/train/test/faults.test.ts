import { cpSync, existsSync, renameSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rename, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { useBackend } from '@oodseg/backend';
import { encodeSafetensors, readSafetensors } from '@oodseg/io';
import { loadModel } from '@oodseg/models';
import { lockRun, readLog, RUN_FILES, train } from '@oodseg/train';
import type { TrainingEvent, TrainOptions } from '@oodseg/train';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { expectSameRun, LEAST_RUN } from '#testing/runs';
import { writeSceneFolder } from '#testing/scene-folder';
import { CHECKPOINT_VERSION, decodeCheckpoint } from '../src/training/checkpoint-format.js';
import { createWorkerPool } from '../src/training/worker-pool.js';

/** The disk takes this many more writes, and then half of the next. */
const disk = vi.hoisted(() => ({ writesLeft: Infinity }));
vi.mock('node:fs/promises', async (importOriginal) => {
  const real = await importOriginal<typeof import('node:fs/promises')>();
  const filling =
    (write: typeof real.appendFile) => async (path: string, data: string, options: object) => {
      if (data.length === 0 || disk.writesLeft-- > 0) return write(path, data, options);
      await write(path, data.slice(0, data.length / 2));
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    };
  return { ...real, writeFile: filling(real.writeFile), appendFile: filling(real.appendFile) };
});

const RUN = { ...LEAST_RUN, steps: 12, checkpointEvery: 2, evaluate: false };
const threads: Worker[] = [];
let dir: string;
/** The run that nothing happened to, and a copy of it from step 4. */
let [whole, early] = ['', ''];

function isCheckpoint(event: TrainingEvent, step: number): boolean {
  return event.type === 'checkpoint' && event.step === step;
}

beforeAll(async () => {
  process.on('worker', (thread) => threads.push(thread));
  await useBackend('onnx');
  dir = await mkdtemp(join(tmpdir(), 'oodseg-'));
  [whole, early] = [join(dir, 'whole'), join(dir, 'early')];
  await train({
    ...{ ...RUN, out: whole },
    onEvent: (event) => isCheckpoint(event, 4) && cpSync(whole, early, { recursive: true }),
  });
});

afterAll(() => rm(dir, { recursive: true }));

async function copyOf(run: string): Promise<string> {
  const out = await folderWith();
  cpSync(run, out, { recursive: true });
  return out;
}

/** Resumes `out`, checks that it ends like the whole run, and gives its notes. */
async function expectRecovery(out: string, onEvent?: TrainOptions['onEvent']): Promise<string[]> {
  const notes: string[] = [];
  await train({
    ...{ out, resume: true, evaluate: false },
    onEvent: (event) => (event.type === 'note' ? notes.push(event.text) : onEvent?.(event)),
  });
  await expectSameRun(out, whole);
  expect(await readdir(out)).toEqual(await readdir(whole));
  return notes;
}

test('a disk that fills at any write ends the run in one line, and it resumes', async () => {
  const out = await copyOf(early);
  onTestFinished(() => void (disk.writesLeft = Infinity));
  // Each of two steps writes to the log and to TensorBoard, whose file also needs a beginning.
  // Then come the checkpoint and the model's two files.
  for (const [writes, file, saved] of [
    [2, 'tensorboard', 4],
    [3, 'log.jsonl', 4],
    [5, 'checkpoint.safetensors', 4],
    [6, 'weights.safetensors', 6],
  ] as const) {
    const onEvent = ({ type }: TrainingEvent) => type === 'start' && (disk.writesLeft = writes);
    const hint = `the disk is full; free some space. Step ${saved} is saved: then add --resume.`;
    await expectRefusal(() => train({ out, resume: true, onEvent }), file, hint);
    disk.writesLeft = Infinity;
    const path = join(out, RUN_FILES.checkpoint);
    expect(decodeCheckpoint(await readFile(path), path)?.step).toBe(saved);
    expect((await readdir(out)).filter((name) => name.startsWith('.'))).toEqual([]);
    (await loadModel(out)).dispose();
  }
  expect(await expectRecovery(out)).toEqual([]);
});

test('no bit of a checkpoint can change, and no end be cut off, unnoticed', async () => {
  const bytes = await readFile(join(early, RUN_FILES.checkpoint));
  const intact = decodeCheckpoint(bytes, 'file');
  const inMetadata = ['"step":"', '"classNames":"', '"checksum":"', '"shape":[', '"model/'].map(
    (text) => bytes.indexOf(text) + text.length,
  );
  const spread = Array.from({ length: 40 }, (_, at) => Math.floor((at * (bytes.length - 1)) / 39));
  expect(intact?.step).toBe(4);
  for (const at of [...inMetadata, ...spread]) {
    const flipped = Uint8Array.from(bytes);
    flipped[at] ^= 1;
    expect(decodeCheckpoint(flipped, 'file'), `bit ${at}`).toBeUndefined();
    expect(decodeCheckpoint(bytes.subarray(0, at), 'file'), `length ${at}`).toBeUndefined();
  }
});

test.for([
  ['damaged', (path: string) => truncate(path, 5000)],
  ['missing', (path: string) => rm(path)],
] as const)('a %s checkpoint gives way to the one before', async ([fault, harm]) => {
  const out = await copyOf(early);
  await harm(join(out, RUN_FILES.checkpoint));
  // What a kill while writing, and a power cut, would leave besides.
  const uuid = crypto.randomUUID();
  for (const name of [`.${uuid}.tmp`, `.model.json.${uuid}`]) await writeFile(join(out, name), 'x');
  await writeFile(join(out, RUN_FILES.log), '\0\0\0\n', { flag: 'a' });
  expect(await expectRecovery(out)).toEqual([
    expect.stringMatching(`checkpoint.safetensors is ${fault}, .* of step 2`),
  ]);
});

test('a run whose checkpoints are both damaged is refused, and left as it is', async () => {
  const out = await copyOf(early);
  for (const name of [RUN_FILES.checkpoint, RUN_FILES.previousCheckpoint]) {
    await truncate(join(out, name), 5000);
  }
  await expectRefusal(() => train({ out, resume: true }), 'is damaged', `--from ${out}`);
  expect(await readLog(out)).toHaveLength(4);
  (await loadModel(out)).dispose();
});

test.for(Array.from({ length: CHECKPOINT_VERSION }, (_, at) => at + 1))(
  'a stored checkpoint of version %d resumes',
  async (version) => {
    // Runs stopped at step 40 of 43, and the losses that followed. Coarse filters keep them small.
    const stored = (name: string) =>
      readFile(new URL(`fixtures/checkpoints/v${version}/${name}`, import.meta.url));
    const out = await folderWith({
      [RUN_FILES.settings]: stored(RUN_FILES.settings),
      [RUN_FILES.checkpoint]: stored(`${RUN_FILES.checkpoint}.gz`).then((bytes) =>
        gunzipSync(bytes),
      ),
    });
    const { metadata } = await readSafetensors(join(out, RUN_FILES.checkpoint));
    expect(metadata).toMatchObject({ formatVersion: String(version), step: '40' });
    await train({ out, resume: true, evaluate: false });
    const losses = (await readLog(out)).map(({ loss }) => loss);
    const { after } = JSON.parse(String(await stored('expected.json')));
    expect(losses).toEqual(after.map((loss: number) => expect.closeTo(loss, 3)));
  },
);

test('a checkpoint of a newer version is refused by name, and not replaced by an older one', async () => {
  const out = await copyOf(early);
  const path = join(out, RUN_FILES.checkpoint);
  const formatVersion = String(CHECKPOINT_VERSION + 1);
  await writeFile(path, encodeSafetensors(new Map(), { formatVersion }));
  const refusal = `${path} has format version ${formatVersion}`;
  await expectRefusal(() => train({ out, resume: true }), refusal, 'upgrade');
  expect((await readSafetensors(path)).metadata).toEqual({ formatVersion });
});

test('images that come, go or change names stop a run until they are restored', async () => {
  const folder = await folderWith();
  const [out, at] = [join(folder, 'run'), (path: string): string => join(folder, path)];
  const settings = { ...RUN, ...(await writeSceneFolder(folder, { train: 4 })), out };
  await train({ ...settings, signal: AbortSignal.abort() });
  const resume = (onEvent?: TrainOptions['onEvent']) =>
    train({ out, resume: true, evaluate: false, onEvent });
  const frame = (stem: string) =>
    [`images/${stem}.jpg`, `labels/${stem}.png`].map((file) => at(`data/train/${file}`));
  const moveAll = (from: string[], to: string[]) =>
    from.forEach((path, index) => renameSync(path, to[index]));

  const [negative, outside] = [[at('negatives/0.jpg')], [at('a.jpg'), at('a.png')]];
  cpSync(negative[0], at('spare.jpg'));
  for (const [from, to, change] of [
    [frame('0'), outside, 'data has 3 training images but had 4'],
    [frame('0'), frame('9'), 'data has other training images than'],
    [[at('spare.jpg')], [at('negatives/9.jpg')], 'negatives has 4 negatives but had 3'],
    [negative, [at('negatives/9.jpg')], 'negatives has other negatives than'],
  ] as [string[], string[], string][]) {
    moveAll(from, to);
    await expectRefusal(resume, `${at(change)} when step 1 was saved`, `--from ${out}`);
    moveAll(to, from);
  }

  // A thread that replaces another lists the folders anew.
  const change = (event: TrainingEvent): void => {
    if (!isCheckpoint(event, 4)) return;
    moveAll(frame('0'), outside);
    void threads.at(-1)!.terminate();
  };
  await expectRefusal(() => resume(change), 'had 4 when the run started', 'is saved');
  moveAll(outside, frame('0'));

  // The same images may move, and once the run is finished any will do.
  await rename(at('negatives'), at('moved'));
  const path = join(out, RUN_FILES.settings);
  await writeFile(path, String(await readFile(path)).replace(settings.negatives, at('moved')));
  expect((await resume()).step).toBe(RUN.steps);
  moveAll(frame('0'), outside);
  expect((await resume()).step).toBe(RUN.steps);
});

test('a second caller is refused while a run is going, and the first is unharmed', async () => {
  const out = await copyOf(early);
  let second: Promise<void> | undefined;
  await expectRecovery(out, (event) => {
    if (event.type !== 'start') return;
    second = expectRefusal(() => train({ out, resume: true }), `${out} is in use`);
  });
  await second!;

  const fresh = join(out, 'new/run');
  const lock = await lockRun(fresh);
  await expectRefusal(() => train({ ...RUN, out: fresh }), 'is in use');
  await lock.release();
  expect(existsSync(join(out, 'new'))).toBe(false);
});

test('a batch worker that is killed is replaced', async () => {
  const notes = await expectRecovery(await copyOf(early), (event) => {
    if (isCheckpoint(event, 6)) void threads.at(-1)!.terminate();
  });
  expect(notes).toEqual([expect.stringMatching(/thread that makes batches failed.*replaced/)]);
});

test('batch workers that keep dying end the run, which saves first', async () => {
  const out = await copyOf(early);
  const kill = (thread: Worker): void => void thread.terminate();
  onTestFinished(() => void process.off('worker', kill));
  const onEvent = (event: TrainingEvent): void => {
    if (!isCheckpoint(event, 6)) return;
    process.on('worker', kill);
    kill(threads.at(-1)!);
  };
  const resume = () => train({ out, resume: true, checkpointEvery: 6, onEvent });
  await expectRefusal(resume, 'failed twice', 'is saved: then add --resume');
  const { metadata } = await readSafetensors(join(out, RUN_FILES.checkpoint));
  expect(await readLog(out)).toHaveLength(Number(metadata.step));
});

test('workers that fail while importing fail every task, not only those that they held', async () => {
  const folder = await folderWith({ 'worker.mjs': "throw new Error('no such library');" });
  const pool = await createWorkerPool(join(folder, 'worker.mjs'), 2, () => undefined);
  const run = (): Promise<void> => expectRefusal(() => pool.run('make', {}), 'no such library');
  await Promise.all(Array.from({ length: 6 }, run));
  await pool.close();
});

// Last, since it ends the backend.
test("the death of ONNX Runtime's thread ends the run in one line", async () => {
  const out = await copyOf(early);
  const running = train({
    ...{ out, resume: true },
    // At a checkpoint it is idle. Ended inside a program, it would take the process with it.
    onEvent: (event) => isCheckpoint(event, 6) && void threads[0].terminate(),
  });
  await expect(running).rejects.toThrow(
    /^[^\n]*ONNX Runtime's worker thread has stopped\. Step 6 is saved/,
  );
  const path = join(out, RUN_FILES.checkpoint);
  expect(decodeCheckpoint(await readFile(path), path)?.step).toBe(6);
});
