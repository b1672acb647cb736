import { once } from 'node:events';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, delimiter, extname, join } from 'node:path';
import { build } from 'esbuild';
import { chromium, type Page } from 'playwright-core';
import { onTestFinished, type TestContext } from 'vitest';
import { lacking } from './requirements.js';

/** File names and their contents. */
export type Site = Map<string, Uint8Array | string>;

export const ONNX_BINARY = 'ort-wasm-simd-threaded.wasm';

/** WebGL and WebGPU in software, for machines with no GPU. */
export const SOFTWARE_GPU = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  // A blocking read on WebGPU goes through a canvas, which loses the device without these.
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
];

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** A page that runs `script`, a `page.ts` bundled from the built packages as a user's would be. */
export async function siteOf(script: string): Promise<Site> {
  const { outputFiles } = await build({
    entryPoints: [script],
    outdir: 'site',
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'browser',
    // The checkout's own would point at the sources.
    tsconfigRaw: {},
    logLevel: 'silent',
  });
  const runtime = new URL('../packages/backend/node_modules/onnxruntime-web', import.meta.url);
  return new Map<string, Uint8Array | string>([
    [
      '',
      '<!doctype html><link rel="icon" href="data:,"><script type="module" src="page.js"></script>',
    ],
    ...outputFiles.map(({ path, contents }) => [basename(path), contents] as const),
    [ONNX_BINARY, readFileSync(join(realpathSync(runtime), 'dist', ONNX_BINARY))],
  ]);
}

function findChromium(context: TestContext): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    );
  return (
    process.env.OODSEG_CHROMIUM ??
    onPath.find(existsSync) ??
    lacking(context, 'browser', 'Chromium is not on PATH, and OODSEG_CHROMIUM does not name it')
  );
}

/** A blank page in a Chromium that runs until the test ends. */
export async function newPage(context: TestContext, flags: string[]): Promise<Page> {
  const executablePath = findChromium(context);
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic', ...flags] });
  onTestFinished(() => browser.close());
  return browser.newPage();
}

/** Serves `site` on localhost and opens it in Chromium, both until the test ends. */
export async function open(context: TestContext, site: Site, flags: string[]): Promise<Page> {
  const page = await newPage(context, flags);
  const server = createServer(({ url = '/' }, response) => {
    const file = site.get(url.slice(1));
    response.writeHead(file ? 200 : 404, { 'content-type': TYPES[extname(url)] ?? 'text/html' });
    response.end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return page;
}
