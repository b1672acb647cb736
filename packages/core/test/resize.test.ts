import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawImage, drawLabels, InputError, partDrawn, Random } from '@oodseg/core';
import { resizeImage, resizeLabels, resizeScores, type PixelMap, type Size } from '@oodseg/core';

type Stored = PixelMap<number[]>;

// Written by `python -m reference.golden.resize`.
const golden = JSON.parse(
  readFileSync(new URL('fixtures/resize.json', import.meta.url), 'utf8'),
) as { image: Stored; red: Stored; cases: Record<'image' | 'labels' | 'scores', Stored>[] };

const side = fc.integer({ min: 1, max: 40 });
const sizes = fc.record({ width: side, height: side }, { noNullPrototype: true });

function noise({ width, height }: Size, channels: number): PixelMap<Uint8Array> {
  const random = new Random(width, height);
  const data = new Uint8Array(width * height * channels).map(() => random.integer(256));
  return { width, height, data };
}

function differences(actual: ArrayLike<number>, expected: number[]): number[] {
  expect(actual).toHaveLength(expected.length);
  return expected.map((value, at) => Math.abs(actual[at] - value));
}

describe.each(golden.cases)(
  '22×14 to $image.width × $image.height',
  ({ image, labels, scores }) => {
    test('an image is within two grey levels of PyTorch', () => {
      const resized = resizeImage(
        { ...golden.image, data: new Uint8Array(golden.image.data) },
        image,
      );
      const errors = differences(resized.data, image.data);
      expect(Math.max(...errors)).toBeLessThanOrEqual(2);
      expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.5);
    });

    test('labels equal those of PyTorch', () => {
      const resized = resizeLabels(
        { ...golden.red, data: new Uint8Array(golden.red.data) },
        labels,
      );
      expect([...resized.data]).toEqual(labels.data);
    });

    test('scores match PyTorch', () => {
      const resized = resizeScores(
        { ...golden.red, data: new Float32Array(golden.red.data) },
        scores,
      );
      expect(Math.max(...differences(resized.data, scores.data))).toBeLessThan(1e-4);
    });
  },
);

test('a flat colour stays exactly flat', () => {
  const flat = ({ width, height }: Size, color: Uint8Array): Uint8Array =>
    new Uint8Array(width * height * 3).map((_, at) => color[at % 3]);
  const colors = fc.uint8Array({ minLength: 3, maxLength: 3 });
  const property = fc.property(sizes, sizes, colors, (from, to, color) => {
    expect(resizeImage({ ...from, data: flat(from, color) }, to).data).toEqual(flat(to, color));
  });
  fc.assert(property, { seed: 1 });
});

test('thin lines survive strong shrinking as their average', () => {
  const data = new Uint8Array(900 * 3).map((_, at) => (Math.floor(at / 3) % 3 === 0 ? 255 : 0));
  const { data: shrunk } = resizeImage({ width: 900, height: 1, data }, { width: 100, height: 1 });
  for (const level of shrunk.subarray(3, -3)) expect(Math.abs(level - 85)).toBeLessThanOrEqual(3);
});

test('labels keep their array type and large values', () => {
  for (const Values of [Uint16Array, Int32Array, Float32Array]) {
    const map = { width: 2, height: 1, data: new Values([7, 26001]) };
    const { data } = resizeLabels(map, { width: 4, height: 1 });
    expect(data).toEqual(new Values([7, 7, 26001, 26001]));
  }
});

test.each([
  { name: 'drawImage', draw: drawImage, resize: resizeImage, channels: 3 },
  { name: 'drawLabels', draw: drawLabels, resize: resizeLabels, channels: 1 },
])('$name equals resizing, flipping and cropping in turn', ({ draw, resize, channels }) => {
  const offset = fc.integer({ min: -25, max: 25 });
  const places = fc.record({ x: offset, y: offset, flip: fc.boolean() });
  const scaled = fc.option(sizes);
  const property = fc.property(sizes, scaled, sizes, places, (from, to, window, place) => {
    const [source, canvas, size] = [noise(from, channels), noise(window, channels), to ?? from];
    const resized = resize(source, size);
    const expected = canvas.data.map((untouched, at) => {
      const pixel = Math.floor(at / channels);
      const x = (pixel % window.width) - place.x;
      const y = Math.floor(pixel / window.width) - place.y;
      if (x < 0 || y < 0 || x >= size.width || y >= size.height) return untouched;
      const column = place.flip ? size.width - 1 - x : x;
      return resized.data[(y * size.width + column) * channels + (at % channels)];
    });
    draw(canvas, source, { ...size, ...place });
    expect(canvas.data).toEqual(expected);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test.each([0, -4, 2.5, NaN])('a width of %d is refused', (width) => {
  const pixel = { width: 1, height: 1 };
  const size = { width, height: 2 };
  expect(() => resizeImage(noise(pixel, 3), size)).toThrow(InputError);
  expect(() => resizeLabels(noise(pixel, 1), size)).toThrow(InputError);
  expect(() => resizeScores({ ...pixel, data: new Float32Array(1) }, size)).toThrow(InputError);
});

describe('any placement', () => {
  const side = fc.integer({ min: 1, max: 70 });
  const size = fc.record({ width: side, height: side });
  const offset = fc.integer({ min: -20, max: 20 });
  const placement = fc.record({
    x: offset,
    y: offset,
    width: side,
    height: side,
    flip: fc.boolean(),
  });

  test.each([Uint8Array, Uint16Array, Int32Array])(
    'takes the nearest of blotchy labels (%#)',
    (Values) => {
      const property = fc.property(size, size, placement, (from, to, box) => {
        const random = new Random(from.width);
        const data = new Values(from.width * from.height).map(() => (random.chance(0.05) ? 2 : 1));
        const canvas = { ...to, data: new Values(to.width * to.height) };
        drawLabels(canvas, { ...from, data }, box);
        const wrong = canvas.data.findIndex((label, at) => {
          const [x, y] = [(at % to.width) - box.x + 0.5, Math.floor(at / to.width) - box.y + 0.5];
          if (x < 0 || y < 0 || x > box.width || y > box.height) return label !== 0;
          const column = Math.floor(((box.flip ? box.width - x : x) * from.width) / box.width);
          return label !== data[Math.floor((y * from.height) / box.height) * from.width + column];
        });
        expect(wrong).toBe(-1);
      });
      fc.assert(property, { seed: 1 });
    },
  );

  test('reads no more of an image than partDrawn says', () => {
    const property = fc.property(size, size, placement, fc.boolean(), (from, to, given, isCopy) => {
      const box = isCopy ? { ...given, ...from } : given;
      const data = new Uint8Array(3 * from.width * from.height).map((_, at) => 37 * at);
      const held = partDrawn(to, from, box);
      const cut = { ...held, data: new Uint8Array(3 * held.width * held.height) };
      drawImage(cut, { ...from, data }, { ...from, x: -held.x, y: -held.y });
      const [whole, part] = [{ data }, { data: cut.data, held }].map((pixels) => {
        const canvas = { ...to, data: new Uint8Array(3 * to.width * to.height) };
        drawImage(canvas, { ...from, ...pixels }, box);
        return canvas.data;
      });
      expect(Buffer.compare(whole, part)).toBe(0);
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  [
    { width: 1500, height: 131 },
    { x: -311, y: -7, width: 1111, height: 173, flip: true },
  ],
  [
    { width: 257, height: 301 },
    { x: 9, y: 3, width: 500, height: 160, flip: false },
  ],
])('a drawing of many bands is right in each (%#)', (from, box) => {
  const to = { width: 401, height: 150 };
  const [image, labels] = [noise(from, 3), noise(from, 1)];
  const blank = (channels: number): PixelMap<Uint8Array> => ({
    ...to,
    data: new Uint8Array(channels * to.width * to.height),
  });
  const [drawn, drawnLabels] = [blank(3), blank(1)];
  drawImage(drawn, image, box);
  drawLabels(drawnLabels, labels, box);
  const red = Float32Array.from(labels.data, (_, at) => image.data[3 * at]);
  const scores = resizeScores({ ...from, data: red }, box).data;
  const centre = (at: number, side: 'width' | 'height'): number =>
    ((at + 0.5) * from[side]) / box[side];
  const tent = (at: number, side: 'width' | 'height'): [number, number, number] => {
    const place = Math.min(Math.max(centre(at, side) - 0.5, 0), from[side] - 1);
    return [Math.floor(place), Math.ceil(place), place % 1];
  };
  const wrong = drawnLabels.data.findIndex((label, at) => {
    const [along, y] = [(at % to.width) - box.x, Math.floor(at / to.width) - box.y];
    if (along < 0 || y < 0) return label !== 0 || drawn.data[3 * at] !== 0;
    const x = box.flip ? box.width - 1 - along : along;
    const [[left, right, across], [top, bottom, down]] = [tent(x, 'width'), tent(y, 'height')];
    const inRow = (row: number): number =>
      red[row * from.width + left] * (1 - across) + red[row * from.width + right] * across;
    const exact = inRow(top) * (1 - down) + inRow(bottom) * down;
    const nearest = Math.floor(centre(y, 'height')) * from.width + Math.floor(centre(x, 'width'));
    return !(
      Math.abs(drawn.data[3 * at] - exact) <= 2 &&
      Math.abs(scores[y * box.width + x] - exact) < 1e-4 &&
      label === labels.data[nearest]
    );
  });
  expect(wrong).toBe(-1);
});
