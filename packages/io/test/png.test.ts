import { crc32, deflateSync } from 'node:zlib';
import { expectRefusal } from '#testing/folders';
import { realData } from '#testing/requirements';
import { Random } from '@oodseg/core';
import {
  decodeLabelPng,
  decodePngSamples,
  encodeLabelPng,
  listPhotos,
  readBytes,
} from '@oodseg/io';
import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';

interface Picture {
  width: number;
  height: number;
  colorType: number;
  depth: number;
  interlaced?: boolean;
  samples: number[];
}

const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
const ADAM7 = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const packed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  packed.writeUInt32BE(data.length);
  packed.writeUInt32BE(crc32(body), packed.length - 4);
  return packed;
}

function fileOf({ width, height, depth, colorType, interlaced }: Picture, rows: number[]): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const packed = deflateSync(Buffer.from(rows));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', packed.subarray(0, 5)),
    chunk('IDAT', packed.subarray(5)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function predict(filter: number, a = 0, b = 0, c = 0): number {
  const [nearest] = [a, b, c].toSorted((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q));
  return [0, a, b, (a + b) >> 1, nearest][filter];
}

/** The PNG standard's encoder, written plainly, with a random filter on each row. */
function writePng(picture: Picture, random = new Random(0)): Buffer {
  const { width, height, depth, interlaced, samples } = picture;
  const channels = CHANNELS[picture.colorType];
  const step = Math.ceil((channels * depth) / 8);
  const rows: number[] = [];
  for (const pass of interlaced ? '1234567' : '*') {
    let above: number[] = [];
    for (let y = 0; y < height; y++) {
      const bits = samples
        .slice(y * width * channels, (y + 1) * width * channels)
        .filter((_, at) => !interlaced || ADAM7[y % 8][Math.floor(at / channels) % 8] === pass)
        .map((sample) => sample.toString(2).padStart(depth, '0'));
      const row = (bits.join('').match(/.{1,8}/g) ?? []).map((byte) =>
        parseInt(byte.padEnd(8, '0'), 2),
      );
      if (row.length === 0) continue;
      const filter = random.integer(5);
      rows.push(
        filter,
        ...row.map((byte, x) => byte - predict(filter, row[x - step], above[x], above[x - step])),
      );
      above = row;
    }
  }
  return fileOf(picture, rows);
}

/** Flat regions with some noise, so that both the leaps over runs and the plain loops are used. */
function regions(
  width: number,
  height: number,
  channels: number,
  depth: number,
  random: Random,
): number[] {
  const colors = Array.from({ length: 4 * channels }, () => random.integer(2 ** depth));
  const [edge, slope, noise] = [
    random.integer(width),
    random.uniform(-9, 9),
    random.pick([0, 0.01, 1]),
  ];
  return Array.from({ length: width * height * channels }, (_, at) => {
    const [x, y] = [Math.floor(at / channels) % width, Math.floor(at / channels / width)];
    const region = Number(x > edge + slope * y) + 2 * Number(y > height / 2);
    return random.chance(noise)
      ? random.integer(2 ** depth)
      : colors[region * channels + (at % channels)];
  });
}

describe('PNG samples', () => {
  it('are exact for every colour type, depth, filter and interlacing', async () => {
    const kinds = [
      ...[1, 2, 4, 8, 16].map((depth) => [0, depth]),
      ...[1, 2, 4, 8].map((depth) => [3, depth]),
      ...[2, 4, 6].flatMap((colorType) => [8, 16].map((depth) => [colorType, depth])),
    ];
    const sizes = [fc.integer({ min: 1, max: 130 }), fc.integer({ min: 1, max: 12 })] as const;
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...kinds),
        ...sizes,
        fc.boolean(),
        fc.nat(),
        async ([colorType, depth], width, height, interlaced, seed) => {
          const random = new Random(seed);
          const samples = regions(width, height, CHANNELS[colorType], depth, random);
          const file = writePng({ width, height, colorType, depth, interlaced, samples }, random);
          expect((await decodePngSamples(file, 'a.png')).data.join()).toBe(samples.join());
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });

  it('are those that libpng wrote, interlaced and with its own choice of filters', async () => {
    const samples = Uint8Array.from(regions(67, 41, 3, 8, new Random(3)));
    const image = sharp(samples, { raw: { width: 67, height: 41, channels: 3 } });
    const file = await image.png({ progressive: true, adaptiveFiltering: true }).toBuffer();
    expect((await decodePngSamples(file, 'a.png')).data).toEqual(samples);
  });

  it("equal fast-png's on real label files", async (context) => {
    const paths = await listPhotos(realData(context, 'formats'), { recursive: true });
    const labels = paths.filter((path) =>
      /(gtFine|disparity|labels|bdd100k|examples|photos).*\.png$/.test(path),
    );
    expect(labels.length).toBeGreaterThan(10);
    for (const path of labels.filter((name) => !name.endsWith('rgba.png'))) {
      const bytes = await readBytes(path);
      const [ours, theirs] = [(await decodePngSamples(bytes, path)).data, decode(bytes)];
      if (theirs.depth >= 8)
        expect(
          ours.every((value, at) => value === theirs.data[at]),
          path,
        ).toBe(true);
    }
  });
});

describe('label PNGs', () => {
  const grey = { width: 2, height: 2, colorType: 0, depth: 8, samples: [0, 1, 2, 255] };

  it('keep all 16 bits through reading, writing and reading again', async () => {
    const data = Uint16Array.of(0, 7, 26000, 26001);
    const read = await decodeLabelPng(
      encode({ width: 4, height: 1, channels: 1, depth: 16, data }),
      'a.png',
    );
    expect(read).toEqual({ width: 4, height: 1, data });
    expect(await decodeLabelPng(await encodeLabelPng(read), 'b.png')).toEqual(read);
  });

  it.each([Uint8Array, Uint16Array])('are written so that another decoder agrees', async (Type) => {
    const data = Type.from(regions(37, 9, 1, 8 * Type.BYTES_PER_ELEMENT, new Random(5)));
    const written = decode(await encodeLabelPng({ width: 37, height: 9, data }), {
      checkCrc: true,
    });
    expect(written).toMatchObject({ width: 37, height: 9, channels: 1, data });
  });

  it.each([2, 4, 6])('may be grey saved as colour type %i', async (colorType) => {
    const alpha = colorType === 2 ? [] : [255];
    const samples = grey.samples.flatMap((v) => [...(colorType === 4 ? [v] : [v, v, v]), ...alpha]);
    const labels = await decodeLabelPng(writePng({ ...grey, colorType, samples }), 'a.png');
    expect([...labels.data]).toEqual(grey.samples);
  });

  it('are refused when colour-coded', () => {
    const file = writePng({ ...grey, height: 1, colorType: 2, samples: [0, 0, 0, 128, 64, 128] });
    return expectRefusal(
      () => decodeLabelPng(file, 'a.png'),
      'a.png is colour-coded',
      '128, 64, 128',
    );
  });

  it.each([
    ['is not a PNG', Buffer.from('ffd8ffe0', 'hex')],
    ['is not a PNG', Buffer.alloc(0)],
    ['is a damaged', writePng(grey).subarray(0, -20)],
    ['is a damaged', writePng(grey).subarray(0, 20)],
    ['is a damaged', fileOf(grey, [0, 1, 2])],
    ['is a damaged', fileOf(grey, new Array<number>(1e5).fill(0))],
    ['is a damaged', fileOf(grey, [9, 0, 0, 0, 0, 0])],
    ['is 100000×100000, over the limit', fileOf({ ...grey, width: 1e5, height: 1e5 }, [0])],
  ])('say when a file %s', (fault, file) =>
    expectRefusal(() => decodeLabelPng(file, 'a.png'), `a.png ${fault}`),
  );
});
