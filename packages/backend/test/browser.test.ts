import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { build } from 'esbuild';
import * as vite from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { ONNX_BINARY, open, SOFTWARE_GPU, type Site } from '#testing/browser';
import { INFERENCE_CHECKS } from '#testing/conformance/inference-checks';
import type { api as pageApi } from './browser/page.js';
import { buildSite } from './browser/site.js';
import { installedWith } from './installed.js';
import { disagreements, resultsOf, WASM_FAULTS, type Results } from './results.js';

declare const api: typeof pageApi;

/** Shading languages let a cosine be off by 2⁻¹¹. */
const GPU_CHECKS = INFERENCE_CHECKS.map((check) =>
  ['sin', 'cos', 'normalNoise'].includes(check.name) ? { ...check, tolerance: 2 ** -11 } : check,
);

let site: Site;
let reference: Promise<Results> | undefined;

beforeAll(async () => {
  site = await buildSite();
});

test('the browser build bundles without its optional peers, and has no Node code', async () => {
  const { metafile } = await build({
    stdin: { contents: "export * from '@oodseg/backend';", resolveDir: await installedWith() },
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'browser',
    metafile: true,
    logLevel: 'silent',
  });
  const [path, ours] = Object.entries(metafile.inputs).find(([name]) =>
    name.includes('@oodseg/backend'),
  )!;
  expect(path).toMatch(/browser\.js$/);
  const imports = ours.imports.map(({ original, path }) => original ?? path);
  expect(
    imports.filter(
      (name) => !/^@tensorflow\/tfjs-(core|layers|backend)|^onnxruntime-web/.test(name),
    ),
  ).toEqual([]);
});

test.for(['webgpu', 'webgl', 'wasm', 'onnx'])(
  '%s in Chromium agrees with Node on every inference check',
  { timeout: 600_000 },
  async (name, context) => {
    const page = await open(context, site, SOFTWARE_GPU);
    const results = await page.evaluate((backend) => api.check(backend), name);
    await useBackend('onnx');
    reference ??= resultsOf(INFERENCE_CHECKS, { gradients: false, compiled: true });
    const checks = name.startsWith('web') ? GPU_CHECKS : INFERENCE_CHECKS;
    const excused = name === 'wasm' ? WASM_FAULTS : [];
    expect(disagreements(checks, results, await reference, excused)).toEqual([]);
  },
);

test('auto prefers onnx to an emulated GPU, and blocking reads say what to do', async (context) => {
  const page = await open(context, site, SOFTWARE_GPU);
  expect(await page.evaluate(() => api.backend.useBackend())).toBe('onnx');
  expect(await page.evaluate(() => api.tf.neg([1, 2]).array())).toEqual([-1, -2]);
  await expect(page.evaluate(() => api.tf.neg([1, 2]).arraySync())).rejects.toThrow('await tensor');
});

test('a Vite build needs no optional peer and no file served by hand', async (context) => {
  const root = await installedWith();
  writeFileSync(
    join(root, 'index.html'),
    `<script type="module">
      import { useBackend } from '@oodseg/backend';
      import * as tf from '@tensorflow/tfjs-core';
      const missing = await useBackend('wasm').catch((error) => error.message);
      document.body.innerHTML = '<p>' + [await useBackend(), await tf.neg([1, 2]).array(), missing];
    </script>`,
  );
  const built = await vite.build({
    root,
    logLevel: 'silent',
    build: { write: false, minify: false },
  });
  const files = (built as vite.Rollup.RollupOutput).output.map(
    (file) =>
      [file.fileName.replace('index.html', ''), 'code' in file ? file.code : file.source] as const,
  );
  const page = await open(context, new Map(files), ['--disable-gpu']);
  expect(await page.textContent('p')).toMatch(
    /^onnx,-1,-2,.*npm install @tensorflow\/tfjs-backend-wasm/,
  );
});

test('with no GPU and a binary not served, each failure says what to do', async (context) => {
  const partial = new Map([...site].filter(([name]) => name !== ONNX_BINARY));
  const page = await open(context, partial, ['--disable-gpu', '--disable-software-rasterizer']);
  expect(await page.evaluate(() => api.backend.useBackend())).toBe('wasm');
  const statuses = await page.evaluate(() => api.backend.backendStatuses());
  expect(Object.fromEntries(statuses.map((x) => [x.name, x.predicts || x.detail]))).toEqual({
    xla: expect.stringContaining('only in Node'),
    onnx: expect.stringContaining(ONNX_BINARY),
    tensorflow: expect.stringContaining('only in Node'),
    webgpu: expect.stringContaining('no WebGPU adapter'),
    webgl: expect.stringContaining('hardware acceleration'),
    wasm: true,
    cpu: true,
  });
});
