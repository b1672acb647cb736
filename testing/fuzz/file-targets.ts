import { join } from 'node:path';
import { decodeMask, encodeMask, OUTLIER_LABEL } from '@oodseg/core';
import { encodeLabelPng, encodeNpy, encodeSafetensors, readJson } from '@oodseg/io';
import { readLabelPng, readNpy, readSafetensors } from '@oodseg/io';
import { z } from 'zod';
import { Scorer } from '../../packages/train/src/evaluation/scorer.js';
import { ENDINGS, readClasses, type Kind } from '../../packages/train/src/prediction/formats.js';
import { withLegend } from '../../packages/train/src/prediction/legend.js';
import { jsonMutation, mutateNpy, mutatePng, safetensorsMutation } from './mutations.js';
import type { Target } from './target.js';

/** The size of every picture here. */
export const SIZE = { width: 6, height: 4 };

/** A label PNG that repeats `values`, in 16 bits if they need them. */
export function labelPng(...values: number[]): Promise<Uint8Array> {
  const data = Array.from({ length: 24 }, (_, at) => values[at % values.length]);
  const type = Math.max(...values) > 255 ? Uint16Array : Uint8Array;
  return encodeLabelPng({ ...SIZE, data: type.from(data) });
}

/** A run-length mask. */
export const MASK = encodeMask({ ...SIZE, data: new Uint8Array(24).fill(1, 7, 15) });

const fractions = Float32Array.from({ length: 24 }, (_, at) => at / 24);
const npy = encodeNpy(fractions, [4, 6]);
const tensors = new Map<string, { shape: number[]; data: Float32Array | Int8Array }>([
  ['a', { shape: [4, 6], data: fractions }],
  ['b', { shape: [2 ** 14], data: new Int8Array(2 ** 14) }],
]);
const instances = [
  { mask: MASK, label: OUTLIER_LABEL, confidence: 0.9, distance: 20, zone: 1, entropy: 0.5 },
  { mask: { size: [4, 6], counts: [3, 4, 17] }, label: 13, confidence: 0.4, strength: 0.2 },
];
/** What the type of a mask promises, and no more. */
const maskType = z.object({
  size: z.tuple([z.number(), z.number()]),
  counts: z.union([z.string(), z.array(z.number())]),
});

async function scoreFiles(dir: string): Promise<unknown> {
  const kinds = Object.keys(ENDINGS) as Kind[];
  const data = { layout: 'cityscapes', dir };
  const scorer = await Scorer.open({ data, kinds, scoresClasses: true, findsKnownObjects: true });
  const paths = kinds.map((kind) => [kind, join(dir, `out/a${ENDINGS[kind]}`)]);
  return scorer.addFiles(0, Object.fromEntries(paths));
}

/** The readers of single files, and of predictions. */
export const FILE_TARGETS: Record<string, Target> = {
  npy: { files: { a: [npy, mutateNpy] }, read: (dir) => readNpy(join(dir, 'a')) },
  safetensors: {
    files: { a: [encodeSafetensors(tensors, { note: 'text' }), safetensorsMutation()] },
    read: (dir) => readSafetensors(join(dir, 'a')),
  },
  png: {
    files: { a: [await labelPng(0, 1, 2), mutatePng], b: [await labelPng(7, 26001), mutatePng] },
    read: (dir) => Promise.all(['a', 'b'].map((name) => readLabelPng(join(dir, name)))),
  },
  'run-length': {
    files: {
      a: [JSON.stringify(MASK), jsonMutation()],
      b: [
        '{"size":[1,1],"counts":[1]}',
        (_, random) => {
          const size = [0, 1].map(() => random.pick([0, -2, 0.5, 4, 4096, 2 ** 20, 2 ** 31]));
          return JSON.stringify({ size, counts: [size[0] * size[1]] });
        },
      ],
    },
    async read(dir) {
      for (const name of ['a', 'b']) decodeMask(await readJson(join(dir, name), maskType), name);
    },
  },
  predictions: {
    files: {
      'gtFine/val/c/a_gtFine_labelIds.png': [await labelPng(7, 7, 26)],
      'gtFine/val/c/a_gtFine_instanceIds.png': [await labelPng(7, 7, 26001)],
      'out/a.classes.png': [await labelPng(0, 13), mutatePng],
      'out/a.outlier.npy': [npy, mutateNpy],
      'out/a.confidence.npy': [npy, mutateNpy],
      'out/a.instances.json': [JSON.stringify(instances), jsonMutation(['outOfDomain'])],
    },
    read: scoreFiles,
  },
  legend: {
    files: {
      a: [withLegend(await labelPng(0), { classes: ['road'], outlierThreshold: 1 }), mutatePng],
    },
    read: (dir) => readClasses(join(dir, 'a')),
  },
};
