import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classesFromNames, encodeMask, InputError, OUTLIER_LABEL } from '@oodseg/core';
import type { Box, PredictedInstance } from '@oodseg/core';
import { drawOverlay } from '@oodseg/models';
import { dotsOf, printable } from '../src/prediction/drawing/font.js';
import { placeLabel } from '../src/prediction/drawing/label-places.js';

const SIZE = { width: 200, height: 100 };
const YELLOW = [255, 214, 0];

function square(size = SIZE): PredictedInstance {
  const isInside = (at: number) =>
    Math.abs((at % size.width) - 100) <= 10 && Math.abs(Math.floor(at / size.width) - 60) <= 10;
  const data = new Uint8Array(size.width * size.height).map((_, at) => +isInside(at));
  return { mask: encodeMask({ ...size, data }), label: 1, confidence: 1 };
}

function overlayOf(instances: PredictedInstance[], name = 'car'): Uint8Array {
  const pixels = SIZE.width * SIZE.height;
  const prediction = {
    classes: { ...SIZE, data: new Uint8Array(pixels) },
    outlier: { ...SIZE, data: new Float32Array(pixels) },
    instances,
  };
  const classes = classesFromNames(['road', 'car']).map((one, at) => (at ? { ...one, name } : one));
  return drawOverlay({ ...SIZE, data: new Uint8Array(3 * pixels) }, prediction, { classes }).data;
}

const colorAt = (data: Uint8Array, x: number, y: number) =>
  [0, 1, 2].map((channel) => data[3 * (y * SIZE.width + x) + channel]);
const differ = (a: Uint8Array, b: Uint8Array) => a.some((byte, at) => byte !== b[at]);

test('an instance gets an outline and a label, yellow if it is out of domain', () => {
  const [bare, known] = [overlayOf([]), overlayOf([square()])];
  expect(colorAt(known, 100, 60)).toEqual(colorAt(bare, 100, 60));
  expect(colorAt(known, 90, 60)).toEqual([166, 166, 215]);
  expect(colorAt(known, 100, 38)).toEqual([0, 0, 142]);
  for (const change of [{ outOfDomain: true }, { label: OUTLIER_LABEL }]) {
    const flagged = overlayOf([{ ...square(), ...change }]);
    expect([colorAt(flagged, 90, 60), colorAt(flagged, 100, 38)]).toEqual([YELLOW, YELLOW]);
  }
  const at = (distance: number) => overlayOf([{ ...square(), distance }]);
  expect([differ(at(12), at(12.2)), differ(at(12), at(13))]).toEqual([false, true]);
  expect(() => overlayOf([square({ width: 100, height: 200 })])).toThrow(InputError);
});

test('accents are dropped, and a name in another script gives way to its index', () => {
  expect(['Piéton', 'Straße', '自転車', 'car 🚗', ' '].map(printable)).toEqual([
    'PIETON',
    'STRASSE',
    undefined,
    undefined,
    undefined,
  ]);
  expect(differ(overlayOf([square()], 'машина'), overlayOf([square()], 'class 1'))).toBe(false);
  const glyphs = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789m'].map((one) =>
    String([...dotsOf(one)]),
  );
  expect(new Set(['', ...glyphs]).size).toBe(glyphs.length + 1);
});

test('labels stay inside the image and clear of each other', () => {
  const side = fc.integer({ min: 1, max: 120 });
  const box = fc.record({ x: fc.nat(199), y: fc.nat(99), width: side, height: side });
  const isApart = (a: Box, b: Box) => a.x + a.width < b.x || a.y + a.height < b.y;
  const property = fc.property(
    fc.array(box, { minLength: 1, maxLength: 40, size: 'max' }),
    (objects) => {
      const taken: Box[] = [];
      for (const object of objects) {
        const label = { width: 20 + object.width, height: 11 };
        const place = placeLabel(object, label, { image: SIZE, gap: 2, taken, objects });
        if (!place) continue;
        const margins = [
          place.x,
          place.y,
          200 - place.x - place.width,
          100 - place.y - place.height,
        ];
        expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
        expect(taken.every((other) => isApart(place, other) || isApart(other, place))).toBe(true);
        taken.push(place);
      }
      expect(taken.length).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});
