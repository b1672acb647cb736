// Training on datasets whose classes are coarser than the model's.
import { InputError, MAX_CLASSES, translatedLabels, type LabelMap } from '@oodseg/core';
import { classesCovered, type Dataset } from '@oodseg/datasets';

/** How the labels of several datasets become those of the first. */
export interface SharedClasses {
  /** Label C + i is partial: its pixels belong to one of the classes `groups[i]`. */
  readonly groups: number[][];
  /** For each dataset, its labels in the shared numbering. */
  readonly relabel: ((labels: LabelMap) => LabelMap)[];
}

/** `names` has each dataset's name, for error messages. */
export function shareClasses(
  datasets: readonly Dataset[],
  names: readonly string[],
): SharedClasses {
  const { classes } = datasets[0];
  const groups: number[][] = [];

  function labelFor(covered: number[]): number {
    if (covered.length === 1) return covered[0];
    if (!groups.some((group) => String(group) === String(covered))) groups.push(covered);
    const label = classes.length + groups.findIndex((group) => String(group) === String(covered));
    if (label < MAX_CLASSES) return label;
    throw new InputError(
      `The datasets have more than ${MAX_CLASSES} classes and groups of classes: merge some.`,
    );
  }

  const relabel = datasets.map((dataset, at) => {
    if (dataset.classes.length === 0) {
      throw new InputError(
        `${names[at]} labels only outliers, so it is for evaluation: give --data a dataset with classes.`,
      );
    }
    const table = Uint8Array.from({ length: 256 }, (_, label) => label);
    dataset.classes.forEach(({ name }, label) => {
      const covered = classesCovered(name, dataset.layout, classes);
      if (covered.length === 0) {
        throw new InputError(
          `${names[at]} has the class ${JSON.stringify(name)}, and ${names[0]} does not: give first the --data whose classes the model should learn, and name the others' classes after them.`,
        );
      }
      table[label] = labelFor(covered);
    });
    const isSame = table.every((shared, label) => shared === label);
    return (labels: LabelMap) => (isSame ? labels : translatedLabels(labels, table));
  });
  return { groups, relabel };
}
