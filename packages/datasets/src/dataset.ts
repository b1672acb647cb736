import type { ClassInfo, Sample, Source, Truth } from '@oodseg/core';

/** SegmentMeIfYouCan's tracks, which differ in the smallest components that count. */
export type Track = 'anomaly' | 'obstacle';

/** Names a dataset. It is plain data, so a worker can open the same one. */
export interface DatasetSpec {
  readonly layout: string;
  readonly dir?: string;
  readonly split?: string;
  /** Overrides the track that the layout or the folder's name implies. */
  readonly track?: Track;
}

/** Picks the default split: the training one or the validation one. */
export type Purpose = 'train' | 'evaluate';

/** What to read besides the labels. Each is read where the dataset has it, unless set to false. */
export interface TruthParts {
  readonly instances?: boolean;
  readonly depth?: boolean;
}

/** How WildDash grades one image. */
export interface Grading {
  /** Whether it is out of scope, so that void is a right answer too. */
  readonly isNegative: boolean;
  /** The severity of each visual hazard, by name; empty where the dataset gives none. */
  readonly hazards: Readonly<Record<string, 'none' | 'low' | 'high'>>;
}

/** What a dataset says about itself as a whole. */
export interface DatasetInfo {
  /** Empty where only outliers are labelled. Label 0 then stands for any inlier. */
  readonly classes: readonly ClassInfo[];
  /** Whether its labels can mark outliers. */
  readonly hasOutliers: boolean;
  /** The rules by which its outlier components are scored. */
  readonly track?: Track;
  /** The parts of the truth that some of its images have and others lack. */
  readonly sparseParts?: readonly (keyof TruthParts)[];
  /** Lines for the user about files that were left out, or a split that stood in for another. */
  readonly notes: readonly string[];
}

/** One split of a dataset. Images are read on demand. */
export interface Dataset extends Source<Sample>, DatasetInfo {
  readonly layout: string;
  /** Undefined where the dataset has no splits. */
  readonly split: string | undefined;
  /** The photos' file names without their extensions. They are unique. */
  readonly stems: readonly string[];
  /** One for each image, where a `hazards.json` grades them. */
  readonly gradings?: readonly Grading[];
  /** Reads the truth of one image and decodes no photo. */
  loadTruth(index: number, parts?: TruthParts): Promise<Truth>;
}
