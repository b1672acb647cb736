import { join } from 'node:path';
import { readLabelPng } from '@oodseg/io';
import { build, createServer, preview, type InlineConfig } from 'vite';
import { beforeAll, expect, inject, onTestFinished, test, type TestContext } from 'vitest';
import { newPage } from '#testing/browser';
import { appIn, run } from './project.js';

interface Result {
  readonly classes: number[];
  readonly gradient: number[];
}

const root = await appIn(inject('shared').installed, 'vite');
const local = { host: '127.0.0.1', port: 0 };
// The app has no configuration. This only says where it is, and where to serve it.
const config: InlineConfig = { root, logLevel: 'error', server: local, preview: local };

beforeAll(() => run(root, ['npx', 'oodseg', 'predict', 'street.jpg', '--out', 'in-node']));

/** Checks that the page at `url` predicts as Node does, with nothing from any other server. */
async function expectPrediction(context: TestContext, url: string): Promise<void> {
  const page = await newPage(context, []);
  const complaints: string[] = [];
  await page.route(
    ({ href }) => !href.startsWith(url),
    (route) => (complaints.push(route.request().url()), route.abort()),
  );
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) complaints.push(message.text());
  });
  await page.goto(url, { timeout: 0 });
  const result = await page.evaluate<Result | undefined>('window.result');
  // Chromium says this itself when it is asked for a GPU that it lacks.
  expect(complaints.filter((text) => text !== 'No available adapters.')).toEqual([]);
  expect(result).toMatchObject({ gradient: [expect.closeTo(-0.5), expect.closeTo(0.5)] });

  // The two decode the photo differently, which moves a few borders.
  const { data } = await readLabelPng(join(root, 'in-node/street.classes.png'));
  const agreeing = result!.classes.filter((label, at) => label === data[at]);
  expect(agreeing.length / data.length).toBeGreaterThan(0.95);
}

test("Vite's build runs the pretrained model in Chromium", async (context) => {
  await build(config);
  const server = await preview(config);
  onTestFinished(() => server.close());
  await expectPrediction(context, server.resolvedUrls!.local[0]);
});

test("so does Vite's development server", async (context) => {
  const server = await (await createServer(config)).listen();
  onTestFinished(() => server.close());
  await expectPrediction(context, server.resolvedUrls!.local[0]);
});
