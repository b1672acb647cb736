import { InputError, type ClassInfo } from '@oodseg/core';
import type { AnyPrediction } from '../prediction/formats.js';

/** A model, or a file of its, and how its classes differ from a dataset's. */
export interface Mismatch {
  readonly subject: string;
  readonly difference: string;
}

const NAMES_SHOWN = 4;

function someOf(names: readonly string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.slice(0, NAMES_SHOWN).join(', ') + more;
}

/** How the classes that a model predicts differ from `classes`, if in more than their order. */
export function classDifference(
  predicted: readonly string[],
  classes: readonly ClassInfo[],
): string | undefined {
  const labelled = classes.map(({ name }) => name);
  const lacking = labelled.filter((name) => !predicted.includes(name));
  const extra = predicted.filter((name) => !labelled.includes(name));
  const differences = [
    ...(lacking.length > 0 ? [`only the dataset has ${someOf(lacking)}`] : []),
    ...(extra.length > 0 ? [`only the model has ${someOf(extra)}`] : []),
  ];
  return differences.join('; ') || undefined;
}

/** The error for a model whose classes cannot be scored. */
export function classMismatch({ subject, difference }: Mismatch): InputError {
  return new InputError(
    `${subject} has other classes than the dataset (${difference}): ` +
      "use a dataset with the model's classes, or one that labels outliers.",
  );
}

/** `prediction` with the class indices of `classes`, where its legend has them in another order. */
export function inClassOrder(
  prediction: AnyPrediction,
  classes: readonly ClassInfo[],
  name: string,
): AnyPrediction {
  const { legend, classes: map, instances } = prediction;
  if (!legend || !map) return prediction;
  const difference = classDifference(legend.classes, classes);
  if (difference) throw classMismatch({ subject: name, difference });
  const labels = legend.classes.map((wanted) => classes.findIndex((one) => one.name === wanted));
  if (labels.every((label, index) => label === index)) return prediction;
  const table = Uint8Array.from({ length: 256 }, (_, index) => labels[index] ?? index);
  return {
    ...prediction,
    classes: { ...map, data: map.data.map((index) => table[index]) },
    instances: instances?.map((instance) => ({ ...instance, label: table[instance.label] })),
  };
}
