import { expect, test } from 'vitest';
import { decodeMask, type Box } from '@oodseg/core';
import { findInstances, type TileEvidence } from '@oodseg/postprocess-instances';

const SIZE = { width: 160, height: 96 };
const outlier = { ...SIZE, data: new Float32Array(160 * 96) };
const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

/** Three columns and two rows of 64×64, which share 16 columns or 32 rows. */
const TILES = [0, 1].flatMap((row) =>
  [box(0, 0, 56, 48), box(56, 0, 48, 48), box(104, 0, 56, 48)].map((core, column) => ({
    box: box(48 * column, 32 * row, 64, 64),
    core: { ...core, y: 48 * row },
  })),
);

/** Over three tiles; two that touch across a border; in a corner of four tiles; within one. */
const OBJECTS = [
  box(8, 4, 144, 12),
  box(32, 20, 40, 8),
  box(32, 28, 40, 12),
  box(88, 28, 36, 44),
  box(4, 76, 12, 12),
];

/** The part of each object that a tile sees, in its own pixels. */
function seenBy(tile: Box): Box[] {
  return OBJECTS.flatMap((object) => {
    const [x, y] = [Math.max(object.x - tile.x, 0), Math.max(object.y - tile.y, 0)];
    const width = Math.min(object.x + object.width - tile.x, tile.width) - x;
    const height = Math.min(object.y + object.height - tile.y, tile.height) - y;
    return width > 0 && height > 0 ? box(x, y, width, height) : [];
  });
}

function* pixelsOf({ x, y, width, height }: Box): Generator<[number, number]> {
  for (let at = 0; at < width * height; at++) yield [x + (at % width), y + Math.floor(at / width)];
}

function detections(parts: Box[]): Partial<TileEvidence> {
  const boxes = parts.flatMap(({ x, y, width, height }) => [x, y, x + width, y + height]);
  return {
    detections: {
      boxes: Float32Array.from(boxes),
      scores: new Float32Array(parts.length).fill(0.75),
      labels: parts.map(() => 1),
      masks: new Float32Array(parts.length * 64 * 64).fill(1),
    },
  };
}

/** Each tile takes the middle of what it sees for an object's centre. */
function centres(parts: Box[]): Partial<TileEvidence> {
  const size = { width: 64, height: 64 };
  const [heat, offsets] = [new Float32Array(64 * 64), new Float32Array(2 * 64 * 64)];
  const classes = { ...size, data: new Uint8Array(64 * 64) };
  for (const part of parts) {
    const [middleX, middleY] = [part.x + (part.width >> 1), part.y + (part.height >> 1)];
    heat[middleY * 64 + middleX] = 1;
    for (const [x, y] of pixelsOf(part)) {
      classes.data[y * 64 + x] = 1;
      offsets.set([middleY - y, middleX - x], 2 * (y * 64 + x));
    }
  }
  const confidence = { ...size, data: new Float32Array(64 * 64).fill(0.75) };
  return { centres: { ...size, stride: 1, heat, offsets, classes, confidence, things: [1] } };
}

test.each([detections, centres])('objects across tiles come out whole and once: %o', (heads) => {
  const tiles = TILES.map((tile) => ({ ...tile, ...heads(seenBy(tile.box)) }));
  const { instances } = findInstances({ outlier, tiles });
  const expected = OBJECTS.map((object) => [...pixelsOf(object)].map(([x, y]) => y * 160 + x));
  const found = instances.map(({ mask }) =>
    [...decodeMask(mask).data].flatMap((on, at) => (on ? at : [])),
  );
  expect(found.sort((a, b) => a[0] - b[0])).toEqual(expected.sort((a, b) => a[0] - b[0]));
  for (const instance of instances) expect(instance).toMatchObject({ label: 1, confidence: 0.75 });
});

test('what only a tile with less context detects is dropped', () => {
  const count = (part: Box) =>
    findInstances({ outlier, tiles: [{ ...TILES[0], ...detections([part]) }, TILES[1]] }).instances
      .length;
  expect([count(box(58, 8, 6, 6)), count(box(50, 8, 8, 6))]).toEqual([0, 1]);
});
