import type { ClassInfo, LabelMap, RgbImage, ScoreMap } from '@oodseg/core';

/** What the network made of one image. The maps have the image's size. */
export interface Analysis {
  readonly classes: LabelMap;
  readonly outlier: ScoreMap;
  readonly classList: readonly ClassInfo[];
  /** The backend, for people. */
  readonly backend: string;
  readonly milliseconds: number;
}

/** What the worker is busy with, and the share of it that is done where that is known. */
export interface Progress {
  readonly activity: string;
  readonly share?: number;
}

/** To the worker, which loads the model on `backend` for its first request. */
export interface Request {
  readonly image: RgbImage;
  readonly backend: string;
}

/** From the worker: any number of `progress`, then one of the others for each request. */
export type Reply = { progress: Progress } | { analysis: Analysis } | { problem: string };
