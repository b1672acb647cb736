import type { Truth } from '@oodseg/core';
import type { DatasetInfo, Purpose, TruthParts } from '../dataset.js';

/** The files of one image. */
export interface Frame {
  readonly stem: string;
  /** Undefined where only the labels were downloaded, which is enough for scoring. */
  readonly photo: string | undefined;
  /** The file that its labels come from. */
  readonly label: string;
}

/** One split, as a layout finds it on disk. */
export interface Contents extends DatasetInfo {
  readonly frames: readonly Frame[];
  readTruth(index: number, parts: Required<TruthParts>): Promise<Truth>;
}

/** One way to arrange a dataset in a folder. */
export interface Layout {
  /** What such a folder holds, for error messages. */
  readonly expected: string;
  /** The split for a purpose, where it is not the one with the usual name. */
  readonly defaultSplits?: Partial<Record<Purpose, string>>;
  /** Whether its photos may come straight from a camera, and so be stored on their side. */
  readonly hasCameraPhotos?: boolean;
  /** The labelled splits in `dir`: none if it is not split, undefined if it is not this layout. */
  findSplits(dir: string): Promise<string[] | undefined>;
  /** `split` is one that `findSplits` gave, or empty if it gave none. */
  open(dir: string, split: string): Promise<Contents>;
}
