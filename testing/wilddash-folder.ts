import { Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng } from '@oodseg/io';
import sharp from 'sharp';
import type { FileContents } from './folders.js';

const SIZE = { width: 64, height: 64 };
const HAZARDS = {
  a: { hazards: { blur: 'none' } },
  b: { hazards: { blur: 'high' } },
  c: { negative: true },
};
const [ROAD, SKY] = [7, 23];

/** Three graded WildDash images in `wd/`, the same in `photos/`, and a 16×16 object in `cutouts/`. */
export function wildDashFiles(): Record<string, FileContents> {
  const files: Record<string, FileContents> = { 'wd/hazards.json': JSON.stringify(HAZARDS) };
  for (const stem of Object.keys(HAZARDS)) {
    const { image } = generateScene({ random: new Random(stem), size: SIZE });
    const data = new Uint8Array(64 * 64).fill(ROAD).fill(SKY, 0, 1024);
    files[`wd/wd_val_01/${stem}.jpg`] = files[`photos/${stem}.jpg`] = encodeJpeg(image);
    files[`wd/wd_val_01/${stem}_labelIds.png`] = encodeLabelPng({ ...SIZE, data });
  }
  files['cutouts/red.png'] = sharp({
    create: { width: 16, height: 16, channels: 4, background: 'red' },
  })
    .extend({ top: 2, background: { r: 0, g: 0, b: 0, alpha: 0 } })
    .png()
    .toBuffer();
  return files;
}
