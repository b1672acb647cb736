import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import type { Negative, RgbImage, Sample, ScoreMap, Source } from '@oodseg/core';
import type { Dataset } from '@oodseg/datasets';
import type { RankingScores } from '@oodseg/metrics';
import type { Ranks } from '../ranks/index.js';
import type { ImageGroups } from './image-groups.js';

/** An inlier image, labelled 0 wherever it counts as an inlier. */
export interface Inlier extends Sample {
  readonly stem: string;
}

/** What a protocol is given. */
export interface Trial {
  readonly dataset: Dataset;
  /** The images of `dataset` that are used. */
  readonly indices: readonly number[];
  /** A folder of outliers, or the outliers themselves. */
  readonly outliers: string | Source<Negative>;
  readonly repeats: number;
  readonly seed: number;
  readonly ranks: Ranks;
  /** Says which images are this rank's, and is to be given each once it is scored. */
  readonly groups: ImageGroups;
  /** `name` appears in errors. */
  scoresOf(image: RgbImage, name: string): Promise<ScoreMap>;
  /** Counts this rank's images. */
  onProgress?(stage: 'inliers' | 'outliers', done: number, total: number): void;
}

/** What a protocol finds. */
export interface Outcome {
  /** One for each repeat. */
  readonly rankings: readonly Omit<RankingScores, 'curves'>[];
  /** How many different photos or objects were drawn. */
  readonly outliersUsed: number;
  readonly notes: readonly string[];
}

/** Void counts as inlier, as in the paper. The dataset's own outliers count as neither. */
export async function loadInlier(dataset: Dataset, index: number): Promise<Inlier> {
  const { image, labels } = await dataset.load(index);
  const data = labels.data.map((label) => (label === OUTLIER_LABEL ? IGNORE_LABEL : 0));
  return { image, labels: { ...labels, data }, stem: dataset.stems[index] };
}

/** What messages call the outliers. */
export function nameOf(outliers: Trial['outliers']): string {
  return typeof outliers === 'string' ? outliers : 'The source of outliers';
}
