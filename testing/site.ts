// Bundles a page, serves it and starts Chromium, for tests and benchmarks alike.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { basename, delimiter, extname, join } from 'node:path';
import { build } from 'esbuild';
import { chromium, type Browser } from 'playwright-core';

/** File names and their contents. */
export type Site = Map<string, Uint8Array | string>;

export const ONNX_BINARY = 'ort-wasm-simd-threaded.wasm';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
};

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
  const binary = createRequire(import.meta.url).resolve(`onnxruntime-web/${ONNX_BINARY}`);
  return new Map<string, Uint8Array | string>([
    [
      '',
      '<!doctype html><link rel="icon" href="data:,"><script type="module" src="page.js"></script>',
    ],
    ...outputFiles.map(({ path, contents }) => [basename(path), contents] as const),
    [ONNX_BINARY, readFileSync(binary)],
  ]);
}

/** The Chromium that `OODSEG_CHROMIUM` names, or else one on the PATH. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    );
  return process.env.OODSEG_CHROMIUM ?? onPath.find(existsSync);
}

export const NO_CHROMIUM = 'Chromium is not on PATH, and OODSEG_CHROMIUM does not name it';

export function launch(executablePath: string, flags: string[]): Promise<Browser> {
  return chromium.launch({ executablePath, args: ['--disable-quic', ...flags] });
}

/** Serves `site` on localhost. */
export async function serve(site: Site): Promise<{ url: string; close: () => void }> {
  const server = createServer(({ url = '/' }, response) => {
    const file = site.get(url.slice(1));
    response.writeHead(file ? 200 : 404, { 'content-type': TYPES[extname(url)] ?? 'text/html' });
    response.end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, close: () => void server.close() };
}
