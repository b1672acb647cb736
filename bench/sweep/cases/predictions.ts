// Each architecture, backbone family and the built-in model, from pixels to instances.
import { join } from 'node:path';
import { createPredictor, type Model } from '@oodseg/models';
import { loadPretrained } from '@oodseg/pretrained';
import type { Case, Subject } from '../case.js';
import { INPUTS, MIXED_SIZES, sceneOf, SIZES, writePhotos } from '../inputs.js';
import {
  ARCHITECTURE_DESIGNS,
  arithmeticLimit,
  BACKBONE_FAMILIES,
  newModel,
  startBackend,
} from '../models.js';

/** Random weights would make most of an image one ragged outlier, as no trained ones do. */
const FEW_OUTLIERS = { threshold: 0.999 };

function oneImage(model: Model, input: string): Pick<Subject, 'run'> {
  const { image } = sceneOf(SIZES[input]);
  const predictor = createPredictor(model, { postprocessing: FEW_OUTLIERS });
  return { run: () => predictor.predict(image) };
}

async function folder(model: Model, dir: string): Promise<Omit<Subject, 'reference'>> {
  const { predictFiles } = await import('@oodseg/train/predict');
  const [inputs, out] = [[join(dir, 'photos')], join(dir, 'out')];
  return {
    isOneShot: true,
    images: MIXED_SIZES.length,
    async run() {
      const { failures } = await predictFiles({ model, inputs, out, postprocessing: FEW_OUTLIERS });
      if (failures.length > 0) throw new Error(failures[0].message);
    },
  };
}

function casesOf(subject: string, load: () => Promise<Model>, usual: readonly string[]): Case[] {
  return INPUTS.map((input) => ({
    name: `${subject}/${input}`,
    isExtra: !usual.includes(input),
    ...(input === 'mixed' && {
      writeFiles: (dir) => writePhotos(join(dir, 'photos'), MIXED_SIZES),
    }),
    async open(dir) {
      const activity = await startBackend();
      const model = await load();
      const work = input === 'mixed' ? await folder(model, dir) : oneImage(model, input);
      return { ...work, activity, reference: arithmeticLimit };
    },
  }));
}

export const cases: Case[] = [
  ...Object.entries(ARCHITECTURE_DESIGNS).flatMap(([name, design]) =>
    casesOf(`architecture/${name}`, () => newModel(design), [
      '64x64',
      '1001x563',
      '4096x2048',
      ...(name === 'ladder' ? ['mixed'] : []),
    ]),
  ),
  ...BACKBONE_FAMILIES.flatMap((backbone) =>
    casesOf(`backbone/${backbone}`, () => newModel({ backbone }), ['1001x563']),
  ),
  ...casesOf('pretrained/built-in', loadPretrained, ['64x64', '1001x563', '4096x2048']),
];
