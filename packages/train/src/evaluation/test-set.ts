import { checkWhole, evenlySpaced } from '@oodseg/core';
import { openDataset, type Dataset, type DatasetSpec, type TruthParts } from '@oodseg/datasets';

/** Names the images to test on. It is plain data, so a worker can open the same. */
export interface TestSetSpec {
  readonly data: DatasetSpec;
  /** Use only this many images, evenly spaced through the split. Default: all. */
  readonly maxImages?: number;
}

/** Opens the validation split, or the one that `data` names, thinned to `maxImages`. */
export async function openTestSet(
  { data, maxImages }: TestSetSpec,
  parts?: TruthParts,
): Promise<Dataset> {
  if (maxImages !== undefined) checkWhole('maxImages', maxImages, 1);
  const dataset = await openDataset(data, 'evaluate', parts);
  const { length, stems, gradings, notes } = dataset;
  if (maxImages === undefined || maxImages >= length) return dataset;
  const kept = evenlySpaced(length, maxImages);
  return {
    ...dataset,
    length: maxImages,
    stems: kept.map((index) => stems[index]),
    gradings: gradings && kept.map((index) => gradings[index]),
    notes: [...notes, `Only ${maxImages} of the ${length} images are used, evenly spaced.`],
    load: (at, hint) => dataset.load(kept[at], hint),
    loadTruth: (at, wanted) => dataset.loadTruth(kept[at], wanted),
  };
}
