// Each dataset layout, opened and read through, beside libvips decoding the same files.
import { openDataset } from '@oodseg/datasets';
import { isPhotoName, listFiles } from '@oodseg/io';
import type { Case, Reference } from '../case.js';
import { settledTime } from '../clock.js';
import { INPUTS, sizesOf } from '../inputs.js';
import { FORMS, writeLayout } from '../layouts.js';

async function readAll(layout: string, dir: string): Promise<void> {
  const dataset = await openDataset({ layout, dir }, 'evaluate');
  for (let index = 0; index < dataset.length; index++) await dataset.load(index);
}

async function decodingPeer(dir: string): Promise<Reference> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const files = (await listFiles(dir, { recursive: true })).filter(isPhotoName);
  const ms = await settledTime(async () => {
    for (const file of files) {
      const image = sharp(file);
      // Left alone, it would give a grey PNG three channels of bytes.
      const { space, depth } = await image.metadata();
      await image.toColourspace(space).raw({ depth }).toBuffer();
    }
  });
  return { name: 'libvips', ms };
}

export const cases: Case[] = Object.keys(FORMS).flatMap((layout) =>
  INPUTS.map((input) => ({
    name: `reader/${layout}/${input}`,
    isExtra: input !== '4096x2048' && !(layout === 'folder' && input === 'mixed'),
    writeFiles: (dir) => writeLayout(layout, dir, sizesOf(input)),
    open: async (dir) => ({ run: () => readAll(layout, dir), reference: () => decodingPeer(dir) }),
  })),
);
