import { mergeOutliers, type ClassInfo, type LabelMap, type ScoreMap } from '@oodseg/core';
import { encodeLabelPng } from '@oodseg/io';
import { encodeHdf5 } from './hdf5.js';
import { labelIdTable, toLabelIds } from './mappings.js';

/** What a model says of one image, at the image's size. */
export interface SubmittedPrediction {
  readonly classes: LabelMap;
  readonly outlier: ScoreMap;
  /** The score above which a pixel is an outlier. The default, 0.5, suits a probability. */
  readonly outlierThreshold?: number;
}

/** A file to write. Its name is relative to the output folder. */
export interface SubmissionFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The files that one benchmark's server or scripts take. */
export interface SubmissionFormat {
  /** Whether its files depend on `outlierThreshold`. */
  readonly marksOutliers?: boolean;
  /** Throws an `InputError` if a model of these classes cannot be submitted. */
  checkClasses(classes: readonly ClassInfo[]): void;
  /** The files for the photo called `stem`. `classes` are the model's. */
  files(
    stem: string,
    prediction: SubmittedPrediction,
    classes: readonly ClassInfo[],
  ): Promise<SubmissionFile[]>;
}

const LOST_AND_FOUND_STEM = /^(\d\d_.+_\d{6}_\d{6})_leftImg8bit$/;

/** `STEM.png` of label ids. The benchmark counts void as wrong, so outliers keep their best class. */
const cityscapes: SubmissionFormat = {
  checkClasses: labelIdTable,
  async files(stem, prediction, classes) {
    const ids = toLabelIds(prediction.classes, classes);
    return [{ name: `${stem}.png`, bytes: await encodeLabelPng(ids) }];
  },
};

/** `STEM.png` of label ids, with outliers as void, which is right on negative images. */
const wilddash: SubmissionFormat = {
  marksOutliers: true,
  checkClasses: labelIdTable,
  async files(stem, prediction, classes) {
    const merged = mergeOutliers(
      prediction.classes,
      prediction.outlier,
      prediction.outlierThreshold,
    );
    const ids = toLabelIds(merged, classes);
    return [{ name: `${stem}.png`, bytes: await encodeLabelPng(ids) }];
  },
};

/** `FRAME.hdf5` with the scores in `value`, as SegmentMeIfYouCan's `Evaluation` stores them. */
const smiyc: SubmissionFormat = {
  checkClasses: () => undefined,
  async files(stem, { outlier: { data, width, height } }) {
    const bytes = await encodeHdf5('value', { data, shape: [height, width] });
    return [{ name: `${stem.replace(LOST_AND_FOUND_STEM, '$1')}.hdf5`, bytes }];
  },
};

/** Benchmark submission formats, by name. */
export const SUBMISSION_FORMATS: Readonly<Record<string, SubmissionFormat>> = {
  cityscapes,
  wilddash,
  smiyc,
};
