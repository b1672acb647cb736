import { InputError, quoteUnknown } from '@oodseg/core';
import type { DatasetSpec, Purpose } from './dataset.js';

const USUAL_SPLITS = { train: 'train', evaluate: 'val' };

/** The split called `name`. Datasets spell the usual ones differently: val, validation, val2017. */
function findSplit(splits: readonly string[], name: string): string | undefined {
  if (splits.includes(name)) return name;
  const kind = /^(train|val|test)(ing|id|idation)?$/.exec(name)?.[1];
  const spelling = new RegExp(`^${kind}(ing|id|idation)?[\\d_]*$`, 'i');
  return kind && splits.findLast((split) => spelling.test(split));
}

/** The split that `spec` names, or else the one that suits `purpose`. */
export function chooseSplit(
  spec: DatasetSpec,
  purpose: Purpose,
  splits: readonly string[],
  defaults: Partial<Record<Purpose, string>> = {},
): { split: string | undefined; notes: string[] } {
  const place = spec.dir ?? spec.layout;
  const wanted = spec.split ?? defaults[purpose] ?? USUAL_SPLITS[purpose];
  const split = findSplit(splits, wanted);
  if (split) return { split, notes: [] };
  if (spec.split === undefined && splits.length <= 1) {
    const notes = splits.map((only) => `${place} has no ${wanted} split, so ${only} is used.`);
    return { split: splits.at(0), notes };
  }
  const remedy =
    splits.length > 0
      ? `choose one of ${splits.join(', ')} as the split`
      : 'it is not split, so name none';
  throw new InputError(
    `${place} has no labelled split ${quoteUnknown(wanted, splits)}: ${remedy}.`,
  );
}
