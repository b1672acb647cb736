import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets/scenes';
import sharp from 'sharp';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../scripts/workspace.js';
import { install, newProject, run } from './project.js';
import { serveTarballs } from './registry.js';

async function writeStreet(file: string): Promise<void> {
  const size = { width: 160, height: 128 };
  const { image } = generateScene({ random: new Random(1), size, unknowns: true });
  await sharp(image.data, { raw: { ...size, channels: 3 } }).toFile(file);
}

/** Packs and serves the packages, and makes the one large install that most of the tests share. */
export default async function setup({ provide }: TestProject): Promise<() => Promise<void>> {
  const scratch = await mkdtemp(join(await realpath(tmpdir()), 'oodseg-e2e-'));
  const tarballs = join(scratch, 'tarballs');
  await run(ROOT, ['npm', 'run', 'pack', '--', tarballs]);
  await writeStreet(join(scratch, 'street.jpg'));
  const server = await serveTarballs(tarballs);

  const shared = { scratch, tarballs, registry: server.url };
  const installed = await newProject(shared);
  await install(shared, installed, '@oodseg/cli');
  provide('shared', { ...shared, installed });
  return async () => {
    server.close();
    await rm(scratch, { recursive: true });
  };
}
