import { IGNORE_LABEL, InputError, translateBytes, type LabelMap } from '@oodseg/core';
import { readLabelPng, type LabelImage } from '@oodseg/io';

const UNKNOWN = -1;

/** What the values in a dataset's label files mean. */
export interface LabelCode {
  /** The label for each stored value from 0 to 255; negative where the value should not occur. */
  readonly table: Int16Array;
  /** Which values there are and what to do about others, to end an error message. */
  readonly advice: string;
}

/** A code in which value `v` means `labels[v]`. Values missing from `labels` are errors. */
export function labelCode(labels: Readonly<Record<number, number>>, advice: string): LabelCode {
  return {
    table: Int16Array.from({ length: 256 }, (_, value) => labels[value] ?? UNKNOWN),
    advice,
  };
}

/** Values below `count` are their own labels, and 255 is ignored. */
export function plainLabels(count: number): Record<number, number> {
  const labels = Array.from({ length: count }, (_, label) => label);
  return { ...labels, [IGNORE_LABEL]: IGNORE_LABEL };
}

/** Ids below `count`, of which `idsByClass[c]` mean class `c` and the others are ignored. */
export function groupedLabels(idsByClass: readonly (readonly number[])[], count: number): number[] {
  const labels = new Array<number>(count).fill(IGNORE_LABEL);
  idsByClass.forEach((ids, label) => ids.forEach((id) => (labels[id] = label)));
  return labels;
}

/** `decodeLabels`, which overwrites stored values that are bytes. */
function decodeInPlace(stored: LabelImage, code: LabelCode, name: string): LabelMap {
  const { width, height, data: values } = stored;
  const data = values instanceof Uint8Array ? values : new Uint8Array(values);
  const tooLarge = data === values ? -1 : values.findIndex((value) => value > 255);
  const at = translateBytes(tooLarge < 0 ? data : data.subarray(0, tooLarge), code.table);
  if (at === data.length) return { width, height, data };
  const place = `x ${at % width}, y ${Math.floor(at / width)}`;
  throw new InputError(
    `${name} holds the unknown label ${values[at]} (at ${place}): ${code.advice}.`,
  );
}

/** Translates stored values into labels in one pass. `name` is for error messages. */
export function decodeLabels(stored: LabelImage, code: LabelCode, name: string): LabelMap {
  const data = stored.data instanceof Uint8Array ? new Uint8Array(stored.data) : stored.data;
  return decodeInPlace({ ...stored, data }, code, name);
}

/** Reads a label PNG and translates it. */
export async function readLabels(path: string, code: LabelCode): Promise<LabelMap> {
  return decodeInPlace(await readLabelPng(path), code, path);
}
