import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg } from '@oodseg/io';
import { createModel, createPredictor, drawOverlay, modelSpec, type Model } from '@oodseg/models';
import { beforeAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { folderWith } from '#testing/folders';
import { program } from '#testing/requirements';
import { SMALL_RUN } from '#testing/scene-folder';
import { predictFiles, type PredictOptions } from '../src/prediction/index.js';

const SIZE = { width: 61, height: 31 };
const scene = (seed: number) => generateScene({ random: new Random(seed), size: SIZE }).image;
/** Every pixel is above it, so each frame has one instance. */
const postprocessing = { threshold: -1 };

let model: Model;
let dir: string;
beforeAll(async () => {
  await useBackend('onnx');
  model = await createModel(modelSpec({ ...SMALL_RUN, classes: SCENE_CLASSES }), {
    weights: 'none',
  });
});
beforeEach(async (context) => {
  program(context, 'ffmpeg');
  dir = await folderWith();
});

function ffmpeg(args: string, input?: Uint8Array): Buffer {
  return execFileSync('ffmpeg', ['-v', 'error', ...args.split(' ')], { cwd: dir, input });
}

/** A video of `count` scenes, ten a second. */
function film(count: number, output: string): void {
  const pixels = Buffer.concat(Array.from({ length: count }, (_, seed) => scene(seed).data));
  ffmpeg(`-f rawvideo -pixel_format rgb24 -video_size 61x31 -framerate 10 -i - ${output}`, pixels);
}

function streamOf(name: string): Record<string, unknown> {
  const args = ['-v', 'error', '-show_streams', '-of', 'json', join(dir, 'out', name)];
  return JSON.parse(execFileSync('ffprobe', args, { encoding: 'utf8' })).streams[0];
}

const linesOf = (stem: string) =>
  readFileSync(join(dir, 'out', `${stem}.instances.jsonl`), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const outputs = () => readdirSync(join(dir, 'out')).sort();
const predict = (options: Partial<PredictOptions> = {}) =>
  predictFiles({
    model,
    inputs: [dir],
    out: join(dir, 'out'),
    postprocessing,
    workers: 0,
    ...options,
  });

it.each([0, 2])("gives each frame's prediction, in order, with %i workers", async (workers) => {
  film(12, '-c:v ffv1 a.mkv');
  const name = '-i http:a, b%d';
  renameSync(join(dir, 'a.mkv'), join(dir, `${name}.mkv`));
  expect((await predict({ workers })).failures).toEqual([]);
  expect(outputs()).toEqual([`${name}.instances.jsonl`, `${name}.overlay.mp4`]);
  expect(streamOf(`${name}.overlay.mp4`)).toMatchObject({
    ...{ codec_name: 'h264', pix_fmt: 'yuv420p', width: 62, height: 32 },
    ...{ nb_frames: '12', duration: '1.200000' },
  });

  const predictor = createPredictor(model, { postprocessing });
  const shown = ffmpeg(
    '-i - -vf format=rgb24,crop=61:31:0:0 -f rawvideo -',
    readFileSync(join(dir, 'out', `${name}.overlay.mp4`)),
  );
  const lines = linesOf(name);
  expect(lines).toHaveLength(12);
  for (const [frame, line] of lines.entries()) {
    const prediction = await predictor.predict(scene(frame));
    expect(line).toEqual({ frame, time: frame / 10, instances: prediction.instances });
    const { data } = drawOverlay(scene(frame), prediction, model.spec);
    const error = data.reduce(
      (sum, value, at) => sum + Math.abs(value - shown[frame * data.length + at]),
      0,
    );
    expect(error / data.length).toBeLessThan(20);
  }
});

it('turns frames upright, squares their pixels, and keeps uneven times', async () => {
  film(2, '-vf scale=60:30,setsar=2 wide.mp4');
  // A phone stores a quarter turn in the matrix of the track header.
  const bytes = readFileSync(join(dir, 'wide.mp4'));
  const matrix = bytes.indexOf('tkhd') + 44;
  [0, 0x10000, 0, -0x10000, 0].forEach((value, at) => bytes.writeInt32BE(value, matrix + 4 * at));
  writeFileSync(join(dir, 'turned.mp4'), bytes);
  film(4, '-vf setpts=N*N -vsync passthrough -c:v ffv1 uneven.mkv');
  expect((await predict()).failures).toEqual([]);

  expect(streamOf('wide.overlay.mp4')).toMatchObject({
    width: 120,
    height: 30,
    sample_aspect_ratio: '1:1',
  });
  expect(streamOf('turned.overlay.mp4')).toMatchObject({ width: 30, height: 120 });
  expect(streamOf('turned.overlay.mp4')).not.toHaveProperty('side_data_list');
  expect(linesOf('turned')[0].instances[0].mask.size).toEqual([120, 30]);
  expect(linesOf('uneven').map(({ time }) => time)).toEqual([0, 0.1, 0.4, 0.9]);
  expect(Number(streamOf('uneven.overlay.mp4').duration)).toBeCloseTo(1, 1);
});

it('reports each bad video, keeps what could be decoded, and opens nothing that a playlist names', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(requests++))).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const segment = `http://127.0.0.1:${(server.address() as AddressInfo).port}/a.ts`;
  writeFileSync(
    join(dir, 'remote.mp4'),
    `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${segment}\n#EXT-X-ENDLIST\n`,
  );
  writeFileSync(join(dir, 'list.mp4'), 'ffconcat version 1.0\nfile whole.mkv\n');
  writeFileSync(join(dir, 'script.ts'), 'export {};');
  writeFileSync(join(dir, 'whole.jpg'), await encodeJpeg(scene(1)));
  film(10, '-c:v ffv1 whole.mkv');
  const whole = readFileSync(join(dir, 'whole.mkv'));
  writeFileSync(join(dir, 'cut.mkv'), whole.subarray(0, whole.length / 2));

  const { written, failures } = await predict({ inputs: [dir, join(dir, 'gone.mov')] });
  expect(failures.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^\S+cut\.mkv is damaged or cut short .* only the [3-5] frame/),
    expect.stringMatching(/^\S+list\.mp4 is not a readable video.*$/),
    expect.stringMatching(/^\S+remote\.mp4 is not a readable video.*$/),
    expect.stringMatching(/gone\.mov.* not exist/),
  ]);
  expect(requests).toBe(0);
  expect(written.map(({ stem }) => stem)).toEqual(['cut', 'whole', 'whole']);
  expect(outputs()).toEqual(
    written.flatMap(({ files }) => files.map((file) => file.slice(dir.length + 5))).sort(),
  );
  expect(linesOf('cut')).toEqual(linesOf('whole').slice(0, linesOf('cut').length));
});

it('leaves no file when it is stopped, and takes no overlay for an input', async () => {
  film(20, '-c:v ffv1 a.mkv');
  const stop = new AbortController();
  await expect(predict({ signal: stop.signal, onFrame: () => stop.abort() })).rejects.toMatchObject(
    { name: 'AbortError' },
  );
  expect(outputs()).toEqual([]);
  await predict();
  expect((await predict()).written).toMatchObject([{ stem: 'a' }]);
});

it('says so when ffmpeg is missing', async () => {
  writeFileSync(join(dir, 'a.mp4'), '');
  vi.stubEnv('PATH', dir);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await predict()).failures).toMatchObject([
    { message: expect.stringMatching(/a\.mp4 .*install ffmpeg/) },
  ]);
});
