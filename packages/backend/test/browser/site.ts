import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { siteOf, type Site } from '#testing/browser';
import { dependency, PACKAGE } from '../installed.js';

/** The test page, and the binaries of tfjs's wasm backend. */
export async function buildSite(): Promise<Site> {
  const site = await siteOf(join(PACKAGE, 'test/browser/page.ts'));
  const folder = join(dependency('@tensorflow/tfjs-backend-wasm'), 'dist');
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.wasm'))) {
    site.set(name, readFileSync(join(folder, name)));
  }
  return site;
}
