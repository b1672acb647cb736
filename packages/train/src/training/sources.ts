import { InputError, type ClassInfo, type Negative, type Sample, type Source } from '@oodseg/core';
import { concatSources } from '@oodseg/data-pasting';
import { openDataset, openNegatives, sceneNegatives } from '@oodseg/datasets';
import type { Dataset, DatasetSpec, NegativeOptions } from '@oodseg/datasets';

/** Names what a run reads. It is plain data, so a worker can open the same. */
export interface SourceSpec {
  readonly data: readonly DatasetSpec[];
  /** Whether the recipe uses negatives. */
  readonly needsNegatives: boolean;
  /** A folder of them. Without it, generated ones are used. */
  readonly negatives?: string;
  readonly negativeOptions?: NegativeOptions;
}

/** What a run reads. */
export interface Sources {
  /** The training split of each dataset. All have the same classes. */
  readonly datasets: readonly Dataset[];
  /** Their images, one dataset after another. */
  readonly inliers: Source<Sample>;
  readonly negatives?: Source<Negative>;
}

/** Whether a run's images are all generated, and none is a file. */
export function isGenerated({ data }: Pick<SourceSpec, 'data'>): boolean {
  return data.every(({ dir }) => dir === undefined);
}

function checkClasses(data: readonly DatasetSpec[], datasets: readonly Dataset[]): void {
  const names = data.map(({ layout, dir }) => (dir ? `${layout}:${dir}` : layout));
  const first = datasets[0].classes;
  for (const [at, { classes }] of datasets.entries()) {
    if (classes.length === 0) {
      throw new InputError(
        `${names[at]} labels only outliers, so it is for evaluation: give --data a dataset with classes.`,
      );
    }
    for (let label = 0; label < Math.max(first.length, classes.length); label++) {
      const show = (list: readonly ClassInfo[]): string =>
        JSON.stringify(list.at(label)?.name) ?? 'missing';
      if (show(first) === show(classes)) continue;
      throw new InputError(
        `Class ${label} is ${show(first)} in ${names[0]} but ${show(classes)} in ${names[at]}: give --data only datasets with the same classes in the same order.`,
      );
    }
  }
}

/** Lists the training images and the negatives. Nothing is decoded yet. */
export async function openSources(spec: SourceSpec): Promise<Sources> {
  const datasets = await Promise.all(
    spec.data.map((data) => openDataset(data, 'train', { instances: false, depth: false })),
  );
  checkClasses(spec.data, datasets);
  const inliers = concatSources(datasets);
  if (!spec.needsNegatives) return { datasets, inliers };
  const negatives = spec.negatives
    ? await openNegatives(spec.negatives, spec.negativeOptions)
    : sceneNegatives();
  return { datasets, inliers, negatives };
}
