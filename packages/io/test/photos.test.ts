import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expectRefusal, folderWith } from '#testing/folders';
import { realData } from '#testing/requirements';
import type { RgbImage } from '@oodseg/core';
import {
  decodePhoto,
  encodeJpeg,
  listPhotos,
  readPhoto,
  readPhotoSize,
  readPhotoWithAlpha,
} from '@oodseg/io';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';

// Written by `python -m reference.golden.file_formats`.
const FIXTURES = fileURLToPath(new URL('fixtures/', import.meta.url));
const QUADRANTS = [200, 30, 30, 30, 200, 30, 30, 30, 200, 220, 220, 220];

function quadrantColors({ data, width }: RgbImage): number[] {
  const centres = [8, 24].flatMap((y) => [12, 36].map((x) => 3 * (y * width + x)));
  return centres.flatMap((at) => [...data.subarray(at, at + 3)]);
}

function quadrantError(image: RgbImage): number {
  return Math.max(...quadrantColors(image).map((value, at) => Math.abs(value - QUADRANTS[at])));
}

describe('photos', () => {
  it.each(readdirSync(FIXTURES).filter((name) => name.startsWith('photo')))(
    'reads %s upright in RGB',
    async (name) => {
      const image = await readPhoto(FIXTURES + name);
      expect([image.width, image.height, image.data.length]).toEqual([48, 32, 48 * 32 * 3]);
      expect(await readPhotoSize(FIXTURES + name)).toEqual({ width: 48, height: 32 });
      expect(quadrantError(image)).toBeLessThan(6);
    },
  );

  it('keeps the hues of CMYK, which a print profile makes duller than Pillow meant them', async () => {
    const colors = quadrantColors(await readPhoto(`${FIXTURES}cmyk.jpg`));
    const [red, green, blue, light] = [0, 3, 6, 9].map((at) => colors.slice(at, at + 3));
    expect([red, green, blue].map((rgb) => rgb.indexOf(Math.max(...rgb)))).toEqual([0, 1, 2]);
    expect(Math.min(...light)).toBeGreaterThan(190);
  });

  it('scales 16-bit grey to 8-bit RGB', async () => {
    const { data } = await readPhoto(`${FIXTURES}grey-16.png`);
    expect([...data]).toEqual([0, 100, 200, 255].flatMap((value) => [value, value, value]));
  });

  it('reads back its own JPEG', async () => {
    const jpeg = await encodeJpeg(await readPhoto(`${FIXTURES}photo.bmp`));
    expect(quadrantError(await decodePhoto(jpeg, 'a.jpg'))).toBeLessThan(6);
  });

  it('makes a mask of transparency, and none of an opaque alpha channel', async () => {
    const png = (channels: number, ...data: number[]): Uint8Array =>
      encode({ width: 2, height: 1, channels, data: Uint8Array.from(data) });
    const dir = await folderWith({
      'cut.png': png(4, 1, 2, 3, 255, 4, 5, 6, 10),
      'grey.png': png(2, 9, 0, 8, 200),
      'opaque.png': png(4, 1, 2, 3, 255, 4, 5, 6, 255),
    });
    const image = { width: 2, height: 1, data: Uint8Array.of(1, 2, 3, 4, 5, 6) };
    const mask = { ...image, data: Uint8Array.of(1, 0) };
    expect(await readPhotoWithAlpha(`${dir}/cut.png`)).toEqual({ image, mask });
    expect(await readPhoto(`${dir}/cut.png`)).toEqual(image);
    expect((await readPhotoWithAlpha(`${dir}/grey.png`)).mask?.data).toEqual(Uint8Array.of(0, 1));
    expect(await readPhotoWithAlpha(`${dir}/opaque.png`)).toEqual({ image });
  });

  it.each([
    ['text', Buffer.from('not a photo')],
    ['nothing', Buffer.alloc(0)],
    ['part of a JPEG', readFileSync(`${FIXTURES}photo-sideways.jpg`).subarray(0, -60)],
    ['part of a BMP', readFileSync(`${FIXTURES}photo.bmp`).subarray(0, 200)],
  ])('names a file that holds %s', (_, bytes) =>
    expectRefusal(() => decodePhoto(bytes, 'a.jpg'), 'a.jpg is not a readable photo'),
  );

  it('refuses a file in the same words while other photos are being decoded', async () => {
    const jpeg = readFileSync(`${FIXTURES}photo-sideways.jpg`);
    const files = [jpeg, jpeg.subarray(0, -60), Buffer.from('not a photo')];
    const results = await Promise.allSettled(
      Array.from({ length: 60 }, (_, at) => decodePhoto(files[at % 3], 'a.jpg')),
    );
    const messages = results.flatMap((one) => ('reason' in one ? [one.reason.message] : []));
    expect([messages.length, new Set(messages).size]).toEqual([40, 1]);
  });

  it('refuses a huge photo by its header', () => {
    const jpeg = readFileSync(`${FIXTURES}photo-sideways.jpg`);
    jpeg.set([0xea, 0x60, 0xea, 0x60], jpeg.indexOf('ffc0', 0, 'hex') + 5);
    return expectRefusal(() => decodePhoto(jpeg, 'a.jpg'), 'a.jpg is 60000×60000, over the limit');
  });

  it('reads real files of every kind, and one scene alike however it is stored', async (context) => {
    const dir = realData(context, 'formats', 'photos');
    for (const path of await listPhotos(dir)) {
      const { width, height } = await readPhotoSize(path);
      expect((await readPhoto(path)).data.length, path).toBe(3 * width * height);
    }
    const [a, b] = await Promise.all(
      [1, 6].map((n) => readPhoto(`${dir}/exif_orientation_${n}.jpg`)),
    );
    const difference = a.data.reduce((sum, value, at) => sum + Math.abs(value - b.data[at]), 0);
    expect(difference / a.data.length).toBeLessThan(5);
  });
});
