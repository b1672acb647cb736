import type { LabelMap, Sample, Source } from '@oodseg/core';
import { concatSources } from '@oodseg/data-pasting';
import { openDataset, openNegatives, sceneNegatives } from '@oodseg/datasets';
import type { Dataset, DatasetSpec, NegativeOptions, TruthParts } from '@oodseg/datasets';
import { shareClasses } from './shared-classes.js';

/** Names what a run reads. It is plain data, so a worker can open the same. */
export interface SourceSpec {
  readonly data: readonly DatasetSpec[];
  /** What to read besides the labels. Default: nothing. */
  readonly parts?: TruthParts;
  /** Whether the recipe uses negatives. */
  readonly needsNegatives: boolean;
  /** A folder of them. Without it, generated ones are used. */
  readonly negatives?: string;
  readonly negativeOptions?: NegativeOptions;
}

/** What a run reads. */
export interface Sources {
  /** The training split of each dataset. The first has the model's classes. */
  readonly datasets: readonly Dataset[];
  /** Their images, one dataset after another. */
  readonly inliers: Source<Sample>;
  /** The labels of `inliers` alone. */
  readonly labels: Source<LabelMap>;
  /** For each label past the classes, the classes that it leaves open. */
  readonly labelGroups: number[][];
  readonly negatives?: Awaited<ReturnType<typeof openNegatives>>;
}

/** Whether a run's images are all generated, and none is a file. */
export function isGenerated({ data }: Pick<SourceSpec, 'data'>): boolean {
  return data.every(({ dir }) => dir === undefined);
}

/** Lists the training images. Nothing is decoded yet. */
export async function openInliers(
  spec: Pick<SourceSpec, 'data' | 'parts'>,
): Promise<Omit<Sources, 'negatives'>> {
  const parts = { instances: false, depth: false, ...spec.parts };
  const datasets = await Promise.all(spec.data.map((data) => openDataset(data, 'train', parts)));
  const names = spec.data.map(({ layout, dir }) => (dir ? `${layout}:${dir}` : layout));
  const { groups, relabel } = shareClasses(datasets, names);
  const inliers = concatSources<Sample>(
    datasets.map((dataset, at) => ({
      length: dataset.length,
      async load(index, hint) {
        const sample = await dataset.load(index, hint);
        return { ...sample, labels: relabel[at](sample.labels) };
      },
    })),
  );
  const labels = concatSources<LabelMap>(
    datasets.map((dataset, at) => ({
      length: dataset.length,
      load: async (index) => relabel[at]((await dataset.loadTruth(index)).labels),
    })),
  );
  return { datasets, inliers, labels, labelGroups: groups };
}

/** Lists the negatives, if the run needs any. */
export async function openNegativeSource(spec: SourceSpec): Promise<Sources['negatives']> {
  if (!spec.needsNegatives) return undefined;
  return spec.negatives ? openNegatives(spec.negatives, spec.negativeOptions) : sceneNegatives();
}
