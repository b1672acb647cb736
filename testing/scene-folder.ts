import { join } from 'node:path';
import { Random, type Size } from '@oodseg/core';
import { generateNegative, generateScene, SCENE_CLASSES } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, writeFileAtomic } from '@oodseg/io';

/** Settings under which a step takes a few milliseconds. */
export const SMALL_RUN = {
  backbone: 'tiny',
  ladder: { pyramid: 16, pyramidLevel: 4, blocks: [16, 16, 16] },
  batchSize: 2,
  crop: 64,
};

/** The default size of the images of {@link writeSceneFolder}. */
export const SCENE_FOLDER_SIZE = { width: 96, height: 64 };

/**
 * Writes generated scenes in the `folder` layout to `DIR/data` (`train/images/0.jpg`,
 * `train/labels/0.png`, …) and negatives to `DIR/negatives`, and returns them as settings.
 */
export async function writeSceneFolder(
  dir: string,
  counts: Record<string, number> = { train: 4, val: 2 },
  size: Size = SCENE_FOLDER_SIZE,
): Promise<{ data: string; negatives: string }> {
  const write = (path: string, contents: Uint8Array | string): Promise<void> =>
    writeFileAtomic(join(dir, path), contents);
  await write('data/classes.txt', SCENE_CLASSES.map(({ name }) => name).join('\n'));
  for (const [split, count] of Object.entries(counts)) {
    for (let index = 0; index < count; index++) {
      const random = new Random(split, index);
      const scene = generateScene({ random, size, unknowns: split === 'val' });
      await write(`data/${split}/images/${index}.jpg`, await encodeJpeg(scene.image));
      await write(`data/${split}/labels/${index}.png`, await encodeLabelPng(scene.labels));
    }
  }
  for (let index = 0; index < 3; index++) {
    const { image } = generateNegative({ random: new Random('negative', index) });
    await write(`negatives/${index}.jpg`, await encodeJpeg(image));
  }
  return { data: `folder:${join(dir, 'data')}`, negatives: join(dir, 'negatives') };
}
