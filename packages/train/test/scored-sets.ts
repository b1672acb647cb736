import { CITYSCAPES_CLASSES, encodeMask, type PredictedInstance } from '@oodseg/core';
import { encodeLabelPng, encodeNpy } from '@oodseg/io';
import type { FileContents } from '#testing/folders';

export type Files = Record<string, FileContents>;

/** A label PNG of these rows. */
export async function png(...rows: number[][]): Promise<Uint8Array> {
  const values = rows.flat();
  const data = (values.some((value) => value > 255) ? Uint16Array : Uint8Array).from(values);
  return encodeLabelPng({ width: rows[0].length, height: rows.length, data });
}

/** A `.npy` file of these rows. */
export function npy(...rows: number[][]): Uint8Array {
  return encodeNpy(Float32Array.from(rows.flat()), [rows.length, rows[0].length]);
}

/** Ten rows, each made of these runs. */
export function bands(...runs: [value: number, width: number][]): number[][] {
  const row = runs.flatMap(([value, width]) => new Array<number>(width).fill(value));
  return new Array<number[]>(10).fill(row);
}

/** An instance whose mask is the ones in `rows`. */
export function instance(
  rows: number[][],
  fields: Omit<PredictedInstance, 'mask'>,
): PredictedInstance {
  const data = Uint8Array.from(rows.flat());
  return { ...fields, mask: encodeMask({ width: rows[0].length, height: rows.length, data }) };
}

/** The train id of a Cityscapes class. */
export function trainId(name: string): number {
  return CITYSCAPES_CLASSES.findIndex((known) => known.name === name);
}

/** The label and instance files of one Cityscapes frame, from rows of instance ids. */
export function cityscapesFrame(id: string, rows: number[][]): Files {
  const labelIds = rows.map((row) => row.map((one) => (one < 1000 ? one : Math.floor(one / 1000))));
  return {
    [`data/gtFine/val/city/${id}_gtFine_labelIds.png`]: png(...labelIds),
    [`data/gtFine/val/city/${id}_gtFine_instanceIds.png`]: png(...rows),
  };
}
