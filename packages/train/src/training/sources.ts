import type { Negative, Source } from '@oodseg/core';
import { openDataset, openNegatives, sceneNegatives } from '@oodseg/datasets';
import type { Dataset, DatasetSpec } from '@oodseg/datasets';

/** Names what a run reads. It is plain data, so a worker can open the same. */
export interface SourceSpec {
  readonly data: DatasetSpec;
  /** Whether the recipe uses negatives. */
  readonly needsNegatives: boolean;
  /** A folder of them. Without it, generated ones are used. */
  readonly negatives?: string;
}

export interface Sources {
  readonly inliers: Dataset;
  readonly negatives?: Source<Negative>;
}

/** Lists the training images and the negatives. Nothing is decoded yet. */
export async function openSources(spec: SourceSpec): Promise<Sources> {
  const inliers = await openDataset(spec.data, 'train', { instances: false, depth: false });
  if (!spec.needsNegatives) return { inliers };
  const negatives = spec.negatives ? await openNegatives(spec.negatives) : sceneNegatives();
  return { inliers, negatives };
}
