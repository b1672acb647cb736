import type { Page } from 'playwright-core';
import { onTestFinished, type TestContext } from 'vitest';
import { lacking } from './requirements.js';
import { findChromium, launch, NO_CHROMIUM, serve, type Site } from './site.js';

export { ONNX_BINARY, siteOf, type Site } from './site.js';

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

/** A blank page in a Chromium that runs until the test ends. */
export async function newPage(context: TestContext, flags: string[]): Promise<Page> {
  const browser = await launch(findChromium() ?? lacking(context, 'browser', NO_CHROMIUM), flags);
  onTestFinished(() => browser.close());
  return browser.newPage();
}

/** Serves `site` on localhost and opens it in Chromium, both until the test ends. */
export async function open(context: TestContext, site: Site, flags: string[]): Promise<Page> {
  const page = await newPage(context, flags);
  const { url, close } = await serve(site);
  onTestFinished(close);
  await page.goto(url);
  return page;
}
