import { link } from 'node:fs/promises';
import { join } from 'node:path';
import { thingLabels, CITYSCAPES_CLASSES, IGNORE_LABEL, OUTLIER_LABEL, Random } from '@oodseg/core';
import type { Sample, Truth } from '@oodseg/core';
import { generateScene, SCENE_CLASSES, toLabelIds } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, encodeNpy, writeFileAtomic } from '@oodseg/io';
import { perturbedClasses, perturbedInstances, perturbedScores } from '../testing/perturbed.js';

const SIZE = { width: 2048, height: 1024 };

/** Further frames are hard links to these, and are read and decoded like any others. */
const DISTINCT_FRAMES = 5;

/** The files of one frame, by path. `ID` stands for the frame's name. */
type FrameFiles = Record<string, Uint8Array | string>;

async function writeFrames(
  dir: string,
  count: number,
  filesOf: (random: Random) => Promise<FrameFiles>,
): Promise<void> {
  const pathOf = (pattern: string, frame: number): string =>
    join(dir, pattern.replace('ID', `city_000000_${String(frame).padStart(6, '0')}`));
  for (let frame = 0; frame < DISTINCT_FRAMES; frame++) {
    for (const [pattern, contents] of Object.entries(await filesOf(new Random('score', frame)))) {
      await writeFileAtomic(pathOf(pattern, frame), contents);
      for (let copy = frame + DISTINCT_FRAMES; copy < count; copy += DISTINCT_FRAMES) {
        await link(pathOf(pattern, frame), pathOf(pattern, copy));
      }
    }
  }
}

function inTrainIds(scene: Sample): Truth {
  const table = SCENE_CLASSES.map(({ name }) =>
    CITYSCAPES_CLASSES.findIndex((known) => known.name === name),
  );
  const data = scene.labels.data.map((label) => table[label] ?? IGNORE_LABEL);
  return { labels: { ...SIZE, data }, instances: scene.instances };
}

/** Writes `DIR/data` in the Cityscapes layout, and predictions in `DIR/pixels` and `DIR/instances`. */
export function writeCityscapesSet(dir: string, count: number): Promise<void> {
  const things = thingLabels(CITYSCAPES_CLASSES);
  return writeFrames(dir, count, async (random) => {
    const scene = generateScene({ random, size: SIZE });
    const truth = inTrainIds(scene);
    const ids = toLabelIds(truth.labels);
    const instanceIds = Uint16Array.from(ids.data, (id, at) => {
      const instance = scene.instances.data[at];
      return instance ? 1000 * id + instance : id;
    });
    const classes = perturbedClasses(truth.labels, CITYSCAPES_CLASSES.length, random);
    const labels = 'data/gtFine/val/city/ID_gtFine';
    return {
      'data/leftImg8bit/val/city/ID_leftImg8bit.jpg': await encodeJpeg(scene.image),
      [`${labels}_labelIds.png`]: await encodeLabelPng(ids),
      [`${labels}_instanceIds.png`]: await encodeLabelPng({ ...SIZE, data: instanceIds }),
      'pixels/ID_leftImg8bit.classes.png': await encodeLabelPng(classes),
      'instances/ID_leftImg8bit.instances.json': JSON.stringify(
        perturbedInstances(truth, things, random),
      ),
    };
  });
}

/** Writes `DIR/data` in the anomaly layout, and scores in `DIR/components`. */
export function writeAnomalySet(dir: string, count: number): Promise<void> {
  return writeFrames(dir, count, async (random) => {
    const { image, labels } = generateScene({ random, size: SIZE, unknowns: true });
    const data = labels.data.map((label) =>
      label === IGNORE_LABEL ? label : Number(label === OUTLIER_LABEL),
    );
    const scores = perturbedScores(labels, random);
    return {
      'data/images/ID.jpg': await encodeJpeg(image),
      'data/labels_masks/ID.png': await encodeLabelPng({ ...SIZE, data }),
      'components/ID.outlier.npy': encodeNpy(scores.data, [SIZE.height, SIZE.width]),
    };
  });
}
