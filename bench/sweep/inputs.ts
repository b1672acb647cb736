import { join } from 'node:path';
import { Random, resizeImage, resizeLabels, type Sample, type Size } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets/scenes';

/** The sizes of single images, by name. */
export const SIZES: Readonly<Record<string, Size>> = {
  '64x64': { width: 64, height: 64 },
  '1001x563': { width: 1001, height: 563 },
  '2048x1024': { width: 2048, height: 1024 },
  '4096x2048': { width: 4096, height: 2048 },
};

/** Photos as they come from the web: upright and wide, and no two of one size. */
export const MIXED_SIZES: readonly Size[] = Array.from({ length: 24 }, (_, index) => {
  const random = new Random('mixed', index);
  const [longer, aspect] = [480 + random.integer(320), random.pick([4 / 3, 3 / 2, 16 / 9])];
  const shorter = Math.round(longer / aspect);
  return index % 6 ? { width: longer, height: shorter } : { width: shorter, height: longer };
});

/** The name of each input: the single images, and the folder. */
export const INPUTS: readonly string[] = [...Object.keys(SIZES), 'mixed'];

/** The sizes of the images in one of {@link INPUTS}. */
export function sizesOf(input: string): readonly Size[] {
  return input === 'mixed' ? MIXED_SIZES : [SIZES[input]];
}

/** A street with unknown objects. It is drawn small and enlarged, to take little of a cold start. */
export function sceneOf(size: Size, seed = 0): Required<Sample> {
  const { image, labels, instances, depth } = generateScene({
    random: new Random(seed),
    unknowns: true,
  });
  return {
    image: resizeImage(image, size),
    labels: resizeLabels(labels, size),
    instances: resizeLabels(instances, size),
    depth: resizeLabels(depth, size),
  };
}

/** Writes a JPEG of each size into `dir`. */
export async function writePhotos(dir: string, sizes: readonly Size[]): Promise<void> {
  const { encodeJpeg, writeFileAtomic } = await import('@oodseg/io');
  for (const [index, size] of sizes.entries()) {
    await writeFileAtomic(join(dir, `${index}.jpg`), await encodeJpeg(sceneOf(size, index).image));
  }
}
