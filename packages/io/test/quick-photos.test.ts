import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expectRefusal, folderWith } from '#testing/folders';
import { drawImage, Random, type Box, type PartialImage } from '@oodseg/core';
import { readPhoto, readPhotoQuickly, readPhotoWithAlpha } from '@oodseg/io';
import sharp, { type Sharp } from 'sharp';
import { expect, it } from 'vitest';

const [WIDTH, HEIGHT] = [53, 70];
const ROW = 3 * WIDTH;

function waves(): Sharp {
  const levels = Uint8Array.from({ length: ROW * HEIGHT }, (_, at) => {
    const [x, y] = [Math.floor((at % ROW) / 3), Math.floor(at / ROW)];
    return 128 + 100 * Math.sin(x / 9 + (y / 11) * (1 + (at % 3)));
  });
  return sharp(levels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } });
}

async function fileOf(bytes: Uint8Array | Promise<Uint8Array>): Promise<string> {
  return join(await folderWith({ photo: bytes }), 'photo');
}

function meanError(a: Uint8Array, b: Uint8Array): number {
  expect(a.length).toBe(b.length);
  return a.reduce((sum, level, at) => sum + Math.abs(level - b[at]), 0) / a.length;
}

function pixelsIn(image: PartialImage, box: Box): Uint8Array {
  const part = { ...box, data: new Uint8Array(3 * box.width * box.height) };
  drawImage(part, image, { width: image.width, height: image.height, x: -box.x, y: -box.y });
  return part.data;
}

/** Noise fills blocks to their last coefficient, and needs the longest codes. */
function noise(width: number, height: number): Sharp {
  const random = new Random(width);
  const levels = new Uint8Array(3 * width * height).map((_, at) =>
    at % (3 * width) < width ? 255 * (at % 2) : random.integer(256),
  );
  return sharp(levels, { raw: { width, height, channels: 3 } });
}

it.each([
  ['4:2:0 JPEG', () => waves().jpeg(), 0.5],
  ['4:4:4 JPEG', () => waves().jpeg({ chromaSubsampling: '4:4:4' }), 0.5],
  ['noisy JPEG', () => noise(161, 97).jpeg({ quality: 100 }), 1],
  ['JPEG with the standard codes', () => noise(130, 83).jpeg({ optimiseCoding: false }), 1],
  ['PNG', () => waves().png(), 0],
])('gives any box of a %s as a whole reading does', async (_, encoder, tolerance) => {
  const path = await fileOf(encoder().toBuffer());
  const whole = (await readPhotoQuickly(path)).image;
  expect(meanError(whole.data, (await readPhoto(path)).data)).toBeLessThanOrEqual(tolerance);
  const random = new Random(1);
  let least = Infinity;
  for (let trial = 0; trial < 300; trial++) {
    const [x, y] = [random.integer(whole.width), random.integer(whole.height)];
    const [width, height] = [whole.width - x, whole.height - y].map(
      (most) => 1 + random.integer(most),
    );
    const box = { x, y, width, height };
    const { image } = await readPhotoQuickly(path, { partNeeded: () => box });
    expect([image.width, image.height]).toEqual([whole.width, whole.height]);
    expect(Buffer.compare(pixelsIn(image, box), pixelsIn(whole, box)), JSON.stringify(box)).toBe(0);
    if (y > whole.height / 2) least = Math.min(least, image.data.length);
  }
  expect(least).toBeLessThan(whole.data.length * (tolerance > 0 ? 0.1 : 0.6));
});

it.each([
  ['turned', () => waves().withMetadata({ orientation: 6 }).jpeg()],
  ['wide-gamut JPEG', () => waves().withIccProfile('p3').jpeg()],
  ['wide-gamut PNG', () => waves().withIccProfile('p3').png()],
  ['progressive', () => waves().jpeg({ progressive: true })],
  ['grey', () => waves().toColourspace('b-w').jpeg()],
  ['transparent', () => waves().ensureAlpha(0.2).png()],
])('reads a %s photo whole, as the usual reader does', async (_, encoder) => {
  const path = await fileOf(encoder().toBuffer());
  const quick = await readPhotoQuickly(path, {
    alpha: true,
    partNeeded: () => ({ x: 0, y: 0, width: 1, height: 1 }),
  });
  expect(quick).toEqual(await readPhotoWithAlpha(path));
});

it('agrees with the usual reader on every sample format', async () => {
  const dir = fileURLToPath(new URL('fixtures/', import.meta.url));
  const names = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(jpg|png|webp|bmp)$/.test(name),
  );
  expect(names.length).toBeGreaterThan(5);
  for (const path of names.map((name) => join(dir, name))) {
    const { image } = await readPhotoQuickly(path);
    expect(meanError(image.data, (await readPhoto(path)).data), path).toBeLessThan(0.5);
  }
});

it.each(['jpeg', 'png'] as const)(
  'refuses a cut-off %s even if no pixel is needed',
  async (format) => {
    const bytes = await waves().toFormat(format).toBuffer();
    const path = await fileOf(bytes.subarray(0, bytes.length >> 1));
    await expectRefusal(
      () => readPhotoQuickly(path, { partNeeded: () => ({ x: 0, y: 0, width: 0, height: 0 }) }),
      'not a readable photo',
    );
  },
);

it('refuses a PNG whose pixels are damaged', async () => {
  const path = await fileOf((await waves().png().toBuffer()).fill(255, 200, 260));
  await expectRefusal(() => readPhotoQuickly(path), 'not a readable photo');
});

it.each(['jpeg', 'png'] as const)(
  'holds what a %s has of a box that is not within it',
  async (format) => {
    const path = await fileOf(waves().toFormat(format).toBuffer());
    const whole = (await readPhotoQuickly(path)).image;
    const read = async (box: Box): Promise<PartialImage> =>
      (await readPhotoQuickly(path, { partNeeded: () => box })).image;

    for (const [x, y] of [
      [300, 5],
      [5, 300],
      [5, -50],
    ]) {
      const { held, data } = await read({ x, y, width: 5, height: 5 });
      expect([held, data.length]).toEqual([{ x: 0, y: 0, width: 0, height: 0 }, 0]);
    }
    const touched = { x: 40, y: 40, width: 13, height: 11 };
    const image = await read({ x: 40.5, y: 40.5, width: 90, height: 10.2 });
    expect(pixelsIn(image, touched)).toEqual(pixelsIn(whole, touched));
  },
);
