import { runOrdinaryProgram } from '#testing/conformance/ordinary-program';
import { folderWith } from '#testing/folders';
import { scaledError } from '#testing/gradients';
import { useBackend } from '@oodseg/backend';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi, type TestContext } from 'vitest';
import * as g from '../../src/graph/index.js';
import { digest } from '../../src/disk-cache.js';
import { explain } from '../../src/xla/errors.js';
import { PjrtApi } from '../../src/xla/pjrt/api.js';
import { PjrtClient } from '../../src/xla/pjrt/client.js';
import { createXlaRuntime, type XlaOptions, type XlaRuntime } from '../../src/xla/runtime.js';
import { cpuPlugin } from './cpu-plugin.js';

const PAIR = { dtype: 'float32', shape: [2] } as const;
const PLAIN = { updates: new Map(), precision: 'float32' } as const;
const IN_PLACE = { ...PLAIN, updates: new Map([[0, 0]]) };
const x = g.input(PAIR);
const DOUBLING = { inputs: [x], outputs: [g.mul(x, 2)] };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function start(context: TestContext, options: XlaOptions = {}): Promise<XlaRuntime> {
  const plugin = cpuPlugin(context);
  const runtime = await createXlaRuntime({ plugin, cacheFolder: await folderWith(), ...options });
  onTestFinished(() => runtime.dispose());
  return runtime;
}

function double(runtime: XlaRuntime): number[] {
  const input = runtime.upload(Float32Array.of(1, 2), PAIR);
  return [...runtime.readSync(runtime.compile(DOUBLING, PLAIN).execute([input], [])[0], PAIR)];
}

test('every type goes to the device and back, also from the middle of an array', async (context) => {
  const runtime = await start(context);
  expect(runtime.description).toBe('XLA on cpu');
  for (const dtype of ['float32', 'int32', 'uint32', 'uint8', 'bool'] as const) {
    const whole = g
      .allocate({ dtype, shape: [8] })
      .map((_, at) => (dtype === 'bool' ? at % 2 : at));
    const type = { dtype, shape: [2, 3] };
    const buffer = runtime.upload(whole.subarray(1, 7), type);
    expect(await runtime.read(buffer, type)).toEqual(whole.slice(1, 7));
    runtime.free(buffer);
  }
});

test('an output may be an input, a constant or a repeat, each in a buffer of its own', async (context) => {
  const runtime = await start(context);
  const program = runtime.compile({ inputs: [x], outputs: [x, g.fill(7, PAIR), x] }, PLAIN);
  const input = runtime.upload(Float32Array.of(1, 2), PAIR);
  const [first, ...others] = program.execute([input], []);
  runtime.free(input);
  runtime.free(first);
  expect(others.flatMap((buffer) => [...runtime.readSync(buffer, PAIR)])).toEqual([7, 7, 1, 2]);
});

test('an input that an output replaces is consumed, unless it is shared', async (context) => {
  const runtime = await start(context);
  const program = runtime.compile(DOUBLING, IN_PLACE);
  const input = runtime.upload(Float32Array.of(1, 2), PAIR);
  const [doubled] = program.execute([input], [0]);
  expect([...runtime.readSync(input, PAIR)]).toEqual([1, 2]);
  const [again] = program.execute([doubled], []);
  expect([...runtime.readSync(again, PAIR)]).toEqual([4, 8]);
  expect(() => runtime.readSync(doubled, PAIR)).toThrow(/deleted|donated/);
});

test('reads see their own step, though the buffer is consumed and freed at once', async (context) => {
  const runtime = await start(context);
  const program = runtime.compile({ inputs: [x], outputs: [g.add(x, 1)] }, IN_PLACE);
  let state = runtime.upload(Float32Array.of(0, 0), PAIR);
  const reads = g.range(600).map(() => {
    const [read, previous] = [runtime.read(state, PAIR), state];
    [state] = program.execute([previous], []);
    runtime.free(previous);
    return read;
  });
  expect((await Promise.all(reads)).map(([value]) => value)).toEqual(g.range(600));
});

test('a read leaves the event loop free while the device works', async (context) => {
  const runtime = await start(context);
  const type = { dtype: 'float32', shape: [700, 700] } as const;
  const matrix = g.input(type);
  const outputs = [g.range(12).reduce((power) => g.matmul(power, matrix), matrix)];
  const program = runtime.compile({ inputs: [matrix], outputs }, PLAIN);
  const [result] = program.execute([runtime.upload(g.allocate(type).fill(1 / 700), type)], []);
  const read = runtime.read(result, type);
  const tick = new Promise((resolve) => setImmediate(resolve, 'tick'));
  expect(await Promise.race([read, tick])).toBe('tick');
  expect((await read)[0]).toBeCloseTo(1 / 700, 5);
});

test('few runs are queued, and each event and executable is destroyed', async (context) => {
  const runtime = await start(context);
  const input = runtime.upload(Float32Array.of(1, 2), PAIR);
  const call = vi.spyOn(runtime.client.api, 'call');
  const count = (name: string): number => call.mock.calls.filter(([one]) => one === name).length;
  const program = runtime.compile(DOUBLING, PLAIN);
  for (let run = 1; run <= 20; run++) {
    runtime.free(program.execute([input], [])[0]);
    expect(run - count('Event_Destroy')).toBeLessThanOrEqual(3);
  }
  program.dispose();
  const destroyed = ['Event', 'Executable', 'LoadedExecutable'].map((kind) =>
    count(`${kind}_Destroy`),
  );
  expect(destroyed).toEqual([20, 1, 1]);
});

test('work on the weights alone is done again only when one of them changes', async (context) => {
  const runtime = await start(context);
  const type = { dtype: 'float32', shape: [1, 1, 1, 2] } as const;
  const [map, ...weights] = [g.input(type), ...g.range(16).map(() => g.input(PAIR))];
  const output = weights.reduce(
    (y, w) => g.scaleShift(y, g.fill(1, PAIR), g.mul(w, w), false),
    map,
  );
  const program = runtime.compile({ inputs: [map, ...weights], outputs: [output] }, PLAIN);
  const upload = (value: number, of: g.TensorType) =>
    runtime.upload(g.allocate(of).fill(value), of);
  const buffers = weights.map(() => upload(1, PAIR));
  const execute = vi.spyOn(runtime.client, 'execute');
  const run = (value: number): number[] => {
    execute.mockClear();
    const [result] = program.execute([upload(value, type), ...buffers], []);
    return [runtime.readSync(result, type)[0], execute.mock.calls.length];
  };
  expect(run(0)).toEqual([16, 2]);
  expect(run(5)).toEqual([21, 1]);
  runtime.free(buffers[3]);
  buffers[3] = upload(3, PAIR);
  expect(run(0)).toEqual([24, 2]);
});

test('a program is compiled once for its options, and again if its file is damaged', async (context) => {
  const cacheFolder = await folderWith();
  async function compilations(options?: XlaOptions): Promise<number> {
    const runtime = await start(context, { cacheFolder, ...options });
    const compile = vi.spyOn(runtime.client, 'compile');
    expect(double(runtime)).toEqual([2, 4]);
    return compile.mock.calls.length;
  }
  expect([await compilations(), await compilations()]).toEqual([1, 0]);
  const [file] = readdirSync(join(cacheFolder, 'programs')).map((name) =>
    join(cacheFolder, 'programs', name),
  );
  const foreign = Buffer.from('of another plugin');
  for (const damaged of [
    readFileSync(file).subarray(0, 99),
    Buffer.concat([digest(foreign), foreign]),
  ]) {
    writeFileSync(file, damaged);
    expect([await compilations(), await compilations()]).toEqual([1, 0]);
  }
  expect(await compilations({ flags: { xla_backend_optimization_level: 1 } })).toBe(1);
});

test('a cache that cannot be written is a warning', async (context) => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
  const cacheFolder = join(await folderWith({ file: '' }), 'file');
  expect(double(await start(context, { cacheFolder }))).toEqual([2, 4]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('OODSEG_CACHE'));
});

test("XLA's errors arrive with their text", async (context) => {
  const runtime = await start(context, { flags: { xla_nonsense: true } });
  expect(() => double(runtime)).toThrow(/xla_nonsense/);
});

test('running out of memory is one line that suggests a smaller batch', () => {
  const error = new Error('Out of memory while trying to allocate 21.50GiB.\nBufferAssignment: …');
  expect(explain(error)).toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(/^.*21\.50GiB.*smaller batch.*$/),
  });
});

test('a plugin that is missing or no library is one line that names it', async () => {
  const folder = await folderWith({ 'text.so': 'text' });
  for (const name of ['absent.so', 'text.so']) {
    vi.stubEnv('PJRT_PLUGIN', join(folder, name));
    await expect(createXlaRuntime()).rejects.toThrow(new RegExp(`^.*${name}.*: .*$`));
  }
});

test('PJRT_PLUGIN gives a tfjs backend on which model.fit frees what it allocates', async (context) => {
  vi.stubEnv('PJRT_PLUGIN', cpuPlugin(context));
  vi.stubEnv('OODSEG_CACHE', await folderWith());
  await useBackend('cpu');
  const expected = await runOrdinaryProgram({ epochs: 2 });
  await useBackend('xla');
  const [uploads, runs] = [
    vi.spyOn(PjrtClient.prototype, 'upload'),
    vi.spyOn(PjrtClient.prototype, 'execute'),
  ];
  const frees = vi.spyOn(PjrtApi.prototype, 'destroyBuffer');
  const actual = await runOrdinaryProgram({ epochs: 2 });
  expected.forEach((values, at) => expect(scaledError(actual[at], values)).toBeLessThan(1e-4));
  const outputs = runs.mock.calls.reduce((total, [, , , count]) => total + count, 0);
  expect(frees).toHaveBeenCalledTimes(uploads.mock.calls.length + outputs);
});
