import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  connectedComponents,
  decodeMask,
  depthZone,
  encodeMask,
  encodeRegions,
  InputError,
  maskArea,
  maskRuns,
  type Mask,
} from '../src/index.js';

interface Golden {
  size: [number, number];
  counts: string;
  area: number;
  components: number[];
}

const goldens: Golden[] = JSON.parse(
  readFileSync(new URL('fixtures/masks.json', import.meta.url), 'utf8'),
);

function maskOf({ size: [height, width], components }: Golden, inside = 1): Mask {
  return { width, height, data: Uint8Array.from(components, (number) => (number ? inside : 0)) };
}

describe('run-length masks', () => {
  it('are written, read and measured as pycocotools does', () => {
    for (const golden of goldens) {
      const { size, counts, area } = golden;
      expect(encodeMask(maskOf(golden, 255))).toEqual({ size, counts });
      expect(decodeMask({ size, counts })).toEqual(maskOf(golden));
      expect(maskArea({ size, counts })).toBe(area);
    }
  });

  it('take counts as text or as numbers, down the columns', () => {
    expect(maskRuns({ size: [5, 10], counts: '3X15jN' })).toEqual([3, 40, 5, 2]);
    expect([...decodeMask({ size: [2, 3], counts: [1, 2, 3] }).data]).toEqual([0, 1, 0, 1, 0, 0]);
  });

  it('keep runs of any length', () => {
    const runs = fc.array(fc.integer({ min: 1, max: 70_000 }), { minLength: 1, maxLength: 6 });
    const roundTrip = fc.property(runs, (counts) => {
      const size = [1, counts.reduce((a, b) => a + b)] as const;
      expect(maskRuns(encodeMask(decodeMask({ size, counts })))).toEqual(counts);
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 20 });
  });

  it('come out the same for all regions at once as one by one', () => {
    for (const golden of goldens) {
      const regions = connectedComponents(maskOf(golden));
      const singly = regions.areas.map((_, index) =>
        encodeMask({
          ...regions,
          data: Uint8Array.from(regions.data, (n) => Number(n === index + 1)),
        }),
      );
      expect(encodeRegions(regions, regions.count)).toEqual(singly);
    }
  });

  it.each([[[1, 2]], [[1, 9]], [[7, -1]], [[2.5, 3.5]], ['6é'], ['X']])(
    'refuse the counts %j',
    (counts) => {
      const decode = (): Mask => decodeMask({ size: [2, 3], counts }, 'a.json');
      expect(decode).toThrow(InputError);
      expect(decode).toThrow(/^a\.json: .*3×2/);
    },
  );
});

describe('connectedComponents', () => {
  it('numbers components as SciPy does', () => {
    for (const golden of goldens) {
      const { data, count, areas } = connectedComponents(maskOf(golden, 7));
      expect([...data]).toEqual(golden.components);
      expect(count).toBe(Math.max(...golden.components));
      expect(areas).toEqual(
        areas.map((_, at) => golden.components.filter((n) => n === at + 1).length),
      );
    }
  });

  it('joins diagonals, but not the end of a row to the start of the next', () => {
    const data = Uint8Array.of(0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0);
    expect(connectedComponents({ width: 4, height: 3, data }).areas).toEqual([1, 2]);
  });
});

it('puts a distance on the border of two depth zones in the farther', () => {
  expect([0, 7.4, 7.5, 15, 37.4, 37.5, 500].map(depthZone)).toEqual([0, 0, 1, 2, 3, 4, 4]);
});
