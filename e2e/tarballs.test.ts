import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { describe, expect, inject, test } from 'vitest';
import { PACKAGES, readManifest } from '../scripts/workspace.js';
import { importedPackages } from './imports.js';

const { installed, tarballs } = inject('shared');

describe.for(PACKAGES.map(({ manifest }) => manifest.name))('%s', (name) => {
  const folder = join(installed, 'node_modules', name);
  const manifest = readManifest(folder);
  const files = readdirSync(join(folder, 'dist'));
  const sources = files.map((file) => readFileSync(join(folder, 'dist', file), 'utf8'));

  test('passes publint, with not even a suggestion', async () => {
    const file = `${name.slice(1).replace('/', '-')}-${manifest.version}.tgz`;
    const tarball = new Uint8Array(readFileSync(join(tarballs, file))).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test('has what its page on npm shows', () => {
    expect(manifest).toMatchObject({
      description: expect.any(String),
      license: expect.any(String),
      keywords: expect.arrayContaining([expect.any(String)]),
    });
    expect(existsSync(join(folder, 'LICENSE'))).toBe(true);
    // npm cannot resolve a relative link without a repository's address.
    const pages = readdirSync(folder).filter((file) => file.endsWith('.md'));
    expect(pages).toContain('README.md');
    for (const page of pages) {
      expect(readFileSync(join(folder, page), 'utf8')).not.toMatch(/\]\((?!https:|#).*?\)/);
    }
  });

  test('declares what it imports, and depends on nothing else', () => {
    const { dependencies, optionalDependencies, peerDependencies } = manifest;
    const needed = Object.keys({ ...dependencies, ...optionalDependencies });
    const declared = [name, ...needed, ...Object.keys(peerDependencies ?? {})];
    const imported = new Set(sources.flatMap(importedPackages));
    expect([...imported].filter((other) => !declared.includes(other))).toEqual([]);
    // A quoted name also finds what `createRequire` loads.
    const isUsed = (other: string): boolean =>
      imported.has(other) || sources.some((code) => code.includes(`("${other}")`));
    expect(needed.filter((other) => !isUsed(other))).toEqual([]);
  });

  test('tells bundlers whether it registers layers or gradients', () => {
    const registers = sources.some((code) => /\.register(Class|Gradient)\(/.test(code));
    expect(manifest.sideEffects).toEqual(registers ? true : expect.anything());
  });
});
