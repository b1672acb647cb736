import { InputError, translatedLabels } from '@oodseg/core';
import { classesCovered, type Dataset } from '@oodseg/datasets';
import type { AnyPrediction } from '../prediction/formats.js';

/** A model, or a file of its, and how its classes differ from a dataset's. */
export interface Mismatch {
  readonly subject: string;
  readonly difference: string;
}

type Labelling = Pick<Dataset, 'layout' | 'classes'>;

const NAMES_SHOWN = 4;

function someOf(names: readonly string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.slice(0, NAMES_SHOWN).join(', ') + more;
}

/**
 * For each of a dataset's classes, the `predicted` ones that it stands for: that of its name, or
 * several that it covers. Nothing unless each predicted class then belongs to exactly one.
 */
export function matchClasses(
  predicted: readonly string[],
  { layout, classes }: Labelling,
): number[][] | undefined {
  const known = predicted.map((name) => ({ name }));
  const byName = classes.map(({ name }) =>
    predicted.includes(name) ? [predicted.indexOf(name)] : [],
  );
  const byCover = classes.map(({ name }) => classesCovered(name, layout, known));
  return [byName, byCover].find((groups) => {
    const all = groups.flat();
    const isEachOnce = all.length === predicted.length && new Set(all).size === all.length;
    return isEachOnce && groups.every((group) => group.length > 0);
  });
}

/** How the classes that a model predicts differ from a dataset's, where they cannot be matched. */
export function classDifference(predicted: readonly string[], dataset: Labelling): string {
  const labelled = dataset.classes.map(({ name }) => name);
  const lacking = labelled.filter((name) => !predicted.includes(name));
  const extra = predicted.filter((name) => !labelled.includes(name));
  const differences = [
    ...(lacking.length > 0 ? [`only the dataset has ${someOf(lacking)}`] : []),
    ...(extra.length > 0 ? [`only the model has ${someOf(extra)}`] : []),
  ];
  return differences.join('; ') || 'a name is used twice';
}

/** The error for a model whose classes cannot be scored. */
export function classMismatch({ subject, difference }: Mismatch): InputError {
  return new InputError(
    `${subject} has other classes than the dataset (${difference}): ` +
      "use a dataset with the model's classes, or one that labels outliers.",
  );
}

/** `prediction` with the dataset's class indices, where its legend has finer or reordered classes. */
export function inDatasetClasses(
  prediction: AnyPrediction,
  dataset: Labelling,
  name: string,
): AnyPrediction {
  const { legend, classes: map, instances } = prediction;
  if (!legend || !map) return prediction;
  const groups = matchClasses(legend.classes, dataset);
  if (!groups) {
    throw classMismatch({ subject: name, difference: classDifference(legend.classes, dataset) });
  }
  const labels = legend.classes.map((_, at) => groups.findIndex((group) => group.includes(at)));
  if (labels.every((label, index) => label === index)) return prediction;
  const table = Uint8Array.from({ length: 256 }, (_, index) => labels[index] ?? index);
  return {
    ...prediction,
    classes: translatedLabels(map, table),
    instances: instances?.map((instance) => ({ ...instance, label: table[instance.label] })),
  };
}
