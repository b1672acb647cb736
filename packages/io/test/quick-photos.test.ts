import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expectRefusal, folderWith } from '#testing/folders';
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

it.each([
  ['4:2:0 JPEG', () => waves().jpeg(), 0.5],
  ['4:4:4 JPEG', () => waves().jpeg({ chromaSubsampling: '4:4:4' }), 0.5],
  ['PNG', () => waves().png(), 0],
])('gives the top rows of a %s as a whole reading does', async (_, encoder, tolerance) => {
  const path = await fileOf(encoder().toBuffer());
  const whole = (await readPhotoQuickly(path)).image;
  expect(meanError(whole.data, (await readPhoto(path)).data)).toBeLessThanOrEqual(tolerance);
  for (let rows = 0; rows <= HEIGHT + 1; rows++) {
    const { image } = await readPhotoQuickly(path, { rowsNeeded: () => rows });
    expect([image.width, image.height]).toEqual([WIDTH, HEIGHT]);
    expect(Buffer.compare(image.data, whole.data.subarray(0, rows * ROW))).toBe(0);
  }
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
  const quick = await readPhotoQuickly(path, { alpha: true, rowsNeeded: () => 1 });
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
  'refuses a cut-off %s even if no row is needed',
  async (format) => {
    const bytes = await waves().toFormat(format).toBuffer();
    const path = await fileOf(bytes.subarray(0, bytes.length >> 1));
    await expectRefusal(
      () => readPhotoQuickly(path, { rowsNeeded: () => 0 }),
      'not a readable photo',
    );
  },
);

it('refuses a PNG whose pixels are damaged', async () => {
  const path = await fileOf((await waves().png().toBuffer()).fill(255, 200, 260));
  await expectRefusal(() => readPhotoQuickly(path), 'not a readable photo');
});
