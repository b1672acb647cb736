import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CITYSCAPES_CLASSES, InputError } from '@oodseg/core';
import { readJson } from '@oodseg/io';
import { z } from 'zod';
import { ifAny, isFolder } from '../folders.js';
import { instancePngs } from '../instance-files.js';
import { VISTAS_CODE, VISTAS_LABEL_COUNT } from '../mappings.js';
import { indexPngs, pairByStem } from '../pairing.js';
import { pngTruth } from '../png-truth.js';
import type { Layout } from './layout.js';

const configSchema = z.object({ labels: z.array(z.object({ instances: z.boolean().optional() })) });

/** The folder with a split's `labels/`. The 2.0 release keeps those of version 1.2 apart. */
function annotationFolder(dir: string, split: string): string | undefined {
  return [join(dir, split, 'v1.2'), join(dir, split)].find((folder) => isFolder(folder, 'labels'));
}

/** The labels that the dataset's config, if there is one, says are not split into objects. */
async function readUncountedIds(dir: string): Promise<number[]> {
  const path = ['config_v1.2.json', 'config.json'].map((name) => join(dir, name)).find(existsSync);
  if (!path) return [];
  const { labels } = await readJson(path, configSchema);
  if (labels.length !== VISTAS_LABEL_COUNT) {
    throw new InputError(
      `${path} lists ${labels.length} labels, not ${VISTAS_LABEL_COUNT}: use the labels and config of Vistas v1.2.`,
    );
  }
  return labels.flatMap(({ instances }, id) => (instances === false ? id : []));
}

/** Mapillary Vistas v1.2, mapped to the 19 classes. */
export const vistas: Layout = {
  expected: 'training/ or validation/, each with images/ and either labels/ or v1.2/labels/',

  async findSplits(dir) {
    return ifAny(['training', 'validation'].filter((split) => annotationFolder(dir, split)));
  },

  async open(dir, split) {
    const folder = annotationFolder(dir, split) ?? dir;
    const uncounted = await readUncountedIds(dir);
    const isThing = Array.from(VISTAS_CODE.table, (label, id) => {
      return CITYSCAPES_CLASSES[label]?.isThing && !uncounted.includes(id);
    });
    const paired = await pairByStem(join(dir, split, 'images'), join(folder, 'labels'));
    // Vistas stores id · 256 + index, and counts from 0.
    const files = await indexPngs(join(folder, 'instances'));
    const instances = instancePngs(files, (value) => Boolean(isThing[value >> 8]));
    const truth = pngTruth(paired, VISTAS_CODE, { instances });
    return { ...truth, classes: CITYSCAPES_CLASSES, hasOutliers: false };
  },
};
