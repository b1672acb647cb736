// WD-LSUN: can whole foreign images be told from the inlier images?
import { OUTLIER_LABEL, Random, type RgbImage, type Size, type Source } from '@oodseg/core';
import { listNegativePhotos } from '@oodseg/datasets';
import { readPhoto, readPhotoSize } from '@oodseg/io';
import { PixelRanking } from '@oodseg/metrics';
import { rankingAcross } from '../evaluation/across-ranks.js';
import { loadAhead } from '../load-ahead.js';
import { loadInlier, nameOf, type Outcome, type Trial } from './trial.js';

const POOLED_CAPACITY = 2 ** 18;
/** Every draw holds a ranking of this many thresholds, however many photos it has. */
const DRAW_CAPACITY = 2 ** 15;

/** A photo whose pixels need not have been read. */
interface Photo extends Size {
  readonly name: string;
  read(): Promise<RgbImage>;
}

/** A photo, and the repeats that draw it. */
interface Drawn extends Photo {
  readonly repeats: number[];
}

async function openPhotos(outliers: Trial['outliers']): Promise<Source<Photo>> {
  if (typeof outliers === 'string') {
    const paths = await listNegativePhotos(outliers);
    const load = async (index: number): Promise<Photo> => {
      const name = paths[index];
      return { ...(await readPhotoSize(name)), name, read: () => readPhoto(name) };
    };
    return { length: paths.length, load };
  }
  const load = async (index: number): Promise<Photo> => {
    const read = async (): Promise<RgbImage> => (await outliers.load(index)).image;
    const { width, height } = await read();
    return { width, height, name: `outlier ${index}`, read };
  };
  return { length: outliers.length, load };
}

/** Each draw ends once it has over `pixels`. Like sizes come together, so that each compiles once. */
async function drawPhotos(photos: Source<Photo>, pixels: number, trial: Trial): Promise<Drawn[]> {
  const drawn = new Map<number, Drawn>();
  for (let repeat = 0; repeat < trial.repeats; repeat++) {
    let total = 0;
    for (const index of new Random(trial.seed, 'foreign', repeat).permutation(photos.length)) {
      const entry: Drawn = drawn.get(index) ?? { ...(await photos.load(index)), repeats: [] };
      drawn.set(index, entry);
      entry.repeats.push(repeat);
      total += entry.width * entry.height;
      if (total > pixels) break;
    }
  }
  return [...drawn.values()].sort((a, b) => a.height - b.height || a.width - b.width);
}

async function rankInliers(trial: Trial): Promise<PixelRanking> {
  const { dataset, groups } = trial;
  const share = groups.share(trial.indices);
  const ranking = new PixelRanking({ capacity: POOLED_CAPACITY });
  let done = 0;
  for await (const { image, labels, stem } of loadAhead(share, ({ item }) =>
    loadInlier(dataset, item),
  )) {
    const scores = await trial.scoresOf(image, stem);
    ranking.update(scores, labels, stem);
    groups.add(share[done].group, { scores, labels });
    done++;
    trial.onProgress?.('inliers', done, share.length);
  }
  return rankingAcross(trial.ranks, ranking);
}

/** Ranks all inlier pixels against draws of as many foreign pixels. No image is predicted twice. */
export async function runForeign(trial: Trial): Promise<Outcome> {
  const photos = await openPhotos(trial.outliers);
  const inliers = await rankInliers(trial);
  const { negatives: inlierPixels } = inliers.compute();
  const drawn = await drawPhotos(photos, inlierPixels, trial);

  const emptyDraw = (): PixelRanking => new PixelRanking({ capacity: DRAW_CAPACITY });
  const draws = Array.from({ length: trial.repeats }, emptyDraw);
  const share = trial.groups.share(drawn);
  const images = loadAhead(share, async ({ item }) => ({ ...item, image: await item.read() }));
  let done = 0;
  for await (const { name, repeats, image } of images) {
    const scores = await trial.scoresOf(image, name);
    const labels = { ...scores, data: new Uint8Array(scores.data.length).fill(OUTLIER_LABEL) };
    const own = emptyDraw().update(scores, labels, name);
    // This sorts its pixels once, and not once in every draw.
    own.compute();
    for (const repeat of repeats) draws[repeat].merge(own);
    // A photo counts as often as it is drawn, so the groups have the balance of an average draw.
    trial.groups.add(share[done].group, { scores, labels }, repeats.length / trial.repeats);
    done++;
    trial.onProgress?.('outliers', done, share.length);
  }
  for (const [repeat, draw] of draws.entries())
    draws[repeat] = await rankingAcross(trial.ranks, draw);

  const rankings = draws.map((draw) =>
    new PixelRanking({ capacity: POOLED_CAPACITY }).merge(inliers).merge(draw).compute(),
  );
  const notes =
    rankings[0].positives > inlierPixels
      ? []
      : [
          `${nameOf(trial.outliers)} has no more pixels than the inlier images, so every draw is all of it: add photos for a balanced AP and a deviation.`,
        ];
  return { rankings, outliersUsed: drawn.length, notes };
}
