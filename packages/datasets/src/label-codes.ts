import { IGNORE_LABEL, InputError, type LabelMap } from '@oodseg/core';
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

/** Maps four bytes at a time, looking up only where they change. Returns how many it has done. */
function mapWords(values: Uint8Array, table: Int16Array, labels: Uint8Array): number {
  const from = new Int32Array(values.buffer, values.byteOffset, values.length >>> 2);
  const to = new Int32Array(labels.buffer, 0, from.length);
  for (let at = 0, last = ~from[0], mapped = 0; at < from.length; at++) {
    if (from[at] !== last) {
      last = from[at];
      const [a, b] = [table[last & 255], table[(last >> 8) & 255]];
      const [c, d] = [table[(last >> 16) & 255], table[last >>> 24]];
      if ((a | b | c | d) < 0) return 4 * at;
      mapped = a | (b << 8) | (c << 16) | (d << 24);
    }
    to[at] = mapped;
  }
  return 4 * from.length;
}

/** Translates stored values into labels in one pass. `name` is for error messages. */
export function decodeLabels(stored: LabelImage, code: LabelCode, name: string): LabelMap {
  const { width, height, data: values } = stored;
  const data = new Uint8Array(values.length);
  const hasWords = values instanceof Uint8Array && values.byteOffset % 4 === 0;
  for (let at = hasWords ? mapWords(values, code.table, data) : 0; at < data.length; at++) {
    const label = values[at] < code.table.length ? code.table[values[at]] : UNKNOWN;
    if (label === UNKNOWN) {
      const place = `x ${at % width}, y ${Math.floor(at / width)}`;
      throw new InputError(
        `${name} holds the unknown label ${values[at]} (at ${place}): ${code.advice}.`,
      );
    }
    data[at] = label;
  }
  return { width, height, data };
}

/** Reads a label PNG and translates it. */
export async function readLabels(path: string, code: LabelCode): Promise<LabelMap> {
  return decodeLabels(await readLabelPng(path), code, path);
}
