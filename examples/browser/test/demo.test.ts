import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RgbImage } from '@oodseg/core';
import { joinChunks, splitChunks } from '@oodseg/io';
import { instancesFromScores } from '@oodseg/postprocess-instances';
import { createPretrainedPredictor } from '@oodseg/pretrained';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test, type TestContext } from 'vitest';
import { newPage } from '#testing/browser';
import type { Analysis } from '../src/messages.js';

/** What passed between the page and its worker. */
declare const traffic: { images: RgbImage[]; analyses: Analysis[]; mostWaiting: number };

const root = fileURLToPath(new URL('..', import.meta.url));
const site = mkdtempSync(join(tmpdir(), 'oodseg-demo-'));
const assets = join(site, 'demo', 'assets');
const asset = (start: string) =>
  readFileSync(
    join(
      assets,
      readdirSync(assets).find((name) => name.startsWith(start))!,
    ),
  );

beforeAll(async () => {
  await build({ root, logLevel: 'silent', build: { outDir: join(site, 'demo') } });
});
afterAll(() => rmSync(site, { recursive: true }));

function watchWorkers(): void {
  const seen: typeof traffic = { images: [], analyses: [], mostWaiting: 0 };
  class Watched extends Worker {
    constructor(url: string, options: WorkerOptions) {
      super(url, options);
      this.addEventListener(
        'message',
        ({ data }) => data.analysis && seen.analyses.push(data.analysis),
      );
    }
    override postMessage(request: { image: RgbImage }): void {
      seen.images.push(request.image);
      seen.mostWaiting = Math.max(seen.mostWaiting, seen.images.length - seen.analyses.length);
      super.postMessage(request);
    }
  }
  Object.assign(globalThis, { traffic: seen, Worker: Watched });
}

/** Serves the demo under /demo/, as the site does. Any request but a GET of a file there fails the test. */
async function prepare(context: TestContext, { flags = [] as string[], isIsolated = false } = {}) {
  const page = await newPage(context, flags);
  const server = await preview({
    root,
    configFile: isIsolated ? undefined : false,
    logLevel: 'silent',
    build: { outDir: site },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const [origin] = server.resolvedUrls!.local;
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.context().on('request', (request) => {
    const [method, url] = [request.method(), request.url()];
    const isOwn = url.startsWith(`${origin}demo/`) || url.startsWith(`blob:${origin}`);
    if (method !== 'GET' || !isOwn || url.includes('?')) faults.push(`${method} ${url}`);
  });
  onTestFinished(async () => {
    await server.close();
    expect(faults).toEqual([]);
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watchWorkers);
  return { page, visit: () => page.goto(`${origin}demo/`) };
}

/** The same weights at a shorter side of 64, where the result itself is not what is tested. */
async function shrinkModel(page: Page): Promise<void> {
  const body = asset('built-in');
  body.write(' 64', body.indexOf('384', body.indexOf('shorterSide')));
  await page.route('**/built-in*', (route) => route.fulfill({ body }));
}

const idle = (page: Page) => page.waitForSelector('#busy', { state: 'hidden' });
const says = (page: Page, selector: string, text: string) =>
  page.locator(selector, { hasText: text }).waitFor();
const choose = (page: Page, name: string, buffer: Buffer) =>
  page.setInputFiles('#file', { name, buffer, mimeType: 'image/png' });
const grey = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#888' } });

/** The bytes of a typed array in the page. */
async function bytesOf(page: Page, array: string): Promise<Uint8Array> {
  const latin = `Array.from(new Uint8Array(${array}.buffer), (byte) => String.fromCharCode(byte))`;
  return new Uint8Array(
    Buffer.from(await page.evaluate<string>(`btoa(${latin}.join(''))`), 'base64'),
  );
}

test('the first scene gives what Node gives, and the slider needs no network', async (context) => {
  const { page, visit } = await prepare(context);
  await visit();
  await idle(page);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  expect(await page.textContent('#timing')).toMatch(/^[\d.]+ s on ONNX Runtime/);
  expect(await page.textContent('#legend')).toMatch(/road.*unknown/);

  const size = await page.evaluate(() => ({ ...traffic.images[0], data: null }));
  const predictor = await createPretrainedPredictor();
  const wanted = await predictor.predict({
    ...size,
    data: await bytesOf(page, 'traffic.images[0].data'),
  });
  predictor.dispose();
  const scores = new Float32Array((await bytesOf(page, 'traffic.analyses[0].outlier.data')).buffer);
  const classes = await bytesOf(page, 'traffic.analyses[0].classes.data');
  const errors = wanted.outlier.data.map((score, at) => Math.abs(score - scores[at]));
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-3);
  const others = wanted.classes.data.filter((label, at) => label !== classes[at]);
  expect(others.length / classes.length).toBeLessThan(1e-3);

  const view = () => page.$eval('#view', (canvas: HTMLCanvasElement) => canvas.toDataURL());
  const views = new Set([await view()]);
  for (const [key, threshold] of [
    ['ArrowRight', 0.51],
    ['Home', 0.01],
    ['End', 0.99],
  ] as const) {
    await page.press('#threshold', key);
    const minArea = Math.ceil(scores.length / 5000);
    const objects = instancesFromScores({ ...size, data: scores }, threshold, { minArea });
    expect(await page.locator('#objects li').allTextContents()).toEqual(
      objects.map(({ confidence }, at) => `${at + 1} score ${confidence.toFixed(2)}`),
    );
    expect(await page.locator('#boxes div').count()).toBe(objects.length);
    views.add(await view());
  }
  for (const from of ['objects', 'heat']) {
    await page.press(`[value=${from}]`, 'ArrowRight');
    views.add(await view());
  }
  expect(views.size).toBe(6);
  expect(await page.evaluate(() => traffic.images.length)).toBe(1);

  // Only a Content-Security-Policy makes this fail.
  const probe = () =>
    fetch('data:,').then(
      () => 'fetched',
      () => 'refused',
    );
  for (const scope of [page, page.workers()[0]])
    expect(await (scope as Page).evaluate(probe)).toBe('refused');
});

test('photos are turned upright, and each failure is explained and can be got over', async (context) => {
  const { page, visit } = await prepare(context, {
    flags: ['--use-fake-device-for-media-stream', '--deny-permission-prompts'],
  });
  await page.route('**/built-in*', (route) => route.fulfill({ status: 404 }));
  await visit();
  await says(page, '#problem', 'status 404');
  await shrinkModel(page);

  const name = '<img src=x onerror=alert(1)>.jpg';
  await choose(
    page,
    name,
    await grey(2400, 1200).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  );
  await says(page, '#caption', `${name}, 1200×2400`);
  await idle(page);
  expect(await page.textContent('#problem')).toBe('');
  expect(
    await page.evaluate(() =>
      traffic.analyses.map(({ outlier }) => [outlier.width, outlier.height]),
    ),
  ).toEqual([[512, 1024]]);

  const png = await grey(8, 8).png().toBuffer();
  const chunks = splitChunks(Uint8Array.from(png));
  chunks[0].data.set([0, 0, 50, 0, 0, 0, 50, 0]);
  for (const [bytes, problem] of [
    [Buffer.from('no photo'), `${name} is not a photo`],
    [Buffer.from(joinChunks(chunks)), '12800×12800, over the limit'],
    [await grey(500, 20).png().toBuffer(), 'crop it'],
  ] as const) {
    await choose(page, name, bytes);
    await says(page, '#problem', problem);
  }
  expect(await page.locator('img').count()).toBe(0);
  await page.click('#camera');
  await says(page, '#problem', 'The camera was refused');

  for (const type of ['drop', 'paste']) {
    await page.evaluate(
      ([kind, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], `${kind}.png`));
        document.dispatchEvent(
          kind === 'drop'
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data }),
        );
      },
      [type, [...png]] as const,
    );
    await says(page, '#caption', `${type}.png, 8×8`);
  }
});

test('the camera is analysed a frame at a time, on threads where the page is isolated', async (context) => {
  const flags = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
  const { page, visit } = await prepare(context, { flags, isIsolated: true });
  await shrinkModel(page);
  // ONNX Runtime takes half of the cores.
  const fourCores = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });";
  await page.route('**/worker-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: fourCores + asset('worker-') }),
  );
  await visit();
  await page.click('#camera');
  await page.waitForFunction(() => traffic.analyses.length >= 4);
  expect(page.workers()).toHaveLength(2);

  await page.getByRole('button', { name: 'Stop the camera' }).click();
  await idle(page);
  expect(await page.textContent('#caption')).toContain('last frame');
  expect(
    await page.$eval('#live', (video: HTMLVideoElement) => (video.srcObject as MediaStream).active),
  ).toBe(false);
  expect(await page.evaluate(() => traffic.mostWaiting)).toBe(1);
  expect(
    await page.evaluate(
      () => new Set(traffic.images.map(({ data }) => data.reduce((a, b) => a + b))).size,
    ),
  ).toBeGreaterThan(2);
});
