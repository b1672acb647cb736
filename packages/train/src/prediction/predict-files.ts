import { checkWhole, InputError } from '@oodseg/core';
import type { SubmissionFormat } from '@oodseg/datasets';
import { noThresholdMessage } from '@oodseg/models';
import type { Model, PredictorOptions, SamplingOptions, ViewOptions } from '@oodseg/models';
import { usableCores } from '../ranks/hardware.js';
import { ALONE, shareOf, type Ranks } from '../ranks/ranks.js';
import { submissionFormat } from './host-tasks.js';
import { openHost } from './host.js';
import { failed, type Job, type NamedInput, type Outcome, type PredictFailure } from './job.js';
import { createModelQueue, legendOf } from './model-queue.js';
import { checkOwnStems, nameInputs } from './name-inputs.js';
import { openOutputFolder } from './output-folder.js';
import { predictPhotos } from './predict-photos.js';
import { predictVideo } from './video/predict-video.js';

/** Options of {@link predictFiles}. */
export interface PredictOptions
  extends SamplingOptions, ViewOptions, Pick<PredictorOptions, 'postprocessing' | 'precision'> {
  readonly model: Model;
  /** Photos, videos, and folders to search for them at any depth. */
  readonly inputs: readonly string[];
  /** The folder to write in. Earlier predictions under the same names are replaced, but not by a submission. */
  readonly out: string;
  /** The outlier score. Default: the recipe's own. */
  readonly score?: string;
  /** Also write `STEM.confidence.npy` for each photo, which calibration metrics need. */
  readonly confidence?: boolean;
  /** Write a submission to `cityscapes`, `wilddash` or `smiyc` in place of the usual files. */
  readonly format?: string;
  /**
   * Threads that resize, draw and encode. Default: for a video or 32 photos and more, one for each
   * core past the second, up to 6; else none.
   */
  readonly workers?: number;
  /** The inputs are dealt out among these, and each gets the whole result. */
  readonly ranks?: Ranks;
  /** Stops the run, which then rejects. Finished files stay, and unfinished ones are removed. */
  readonly signal?: AbortSignal;
  /** Counts this rank's inputs. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Counts the frames of the video in hand. `total` is an estimate until `done` reaches it. */
  readonly onFrame?: (input: string, done: number, total: number) => void;
  /** Called as soon as an input has failed; for those of other ranks, at the end. */
  readonly onFailure?: (failure: PredictFailure) => void;
}

/** What {@link predictFiles} did. */
export interface PredictResult {
  /** In the order of the inputs. `stem` is the input's own, unless others of its kind share that. */
  readonly written: { input: string; stem: string; files: string[]; isVideo: boolean }[];
  readonly failures: PredictFailure[];
  /** Lines for the user. */
  readonly notes: string[];
}

/** Fewer are done before the workers have started. */
const PHOTOS_FOR_WORKERS = 32;
const USUAL_WORKERS = 6;
const MOST_WORKERS = 64;

function workersFor(inputs: readonly NamedInput[], wanted?: number): number {
  if (wanted !== undefined) {
    checkWhole('workers', wanted, 0, MOST_WORKERS);
    return wanted;
  }
  if (inputs.length < PHOTOS_FOR_WORKERS && !inputs.some(({ isVideo }) => isVideo)) return 0;
  return Math.min(Math.max(usableCores() - 2, 0), USUAL_WORKERS);
}

/** What follows from a score without a threshold. */
function thresholdNotes(
  options: PredictOptions,
  score: string,
  submission?: SubmissionFormat,
): string[] {
  const without = (effect: string): string => noThresholdMessage(options.model, score, effect);
  if (submission?.marksOutliers)
    throw new InputError(without(`${options.format} cannot mark outliers`));
  const unlisted = options.postprocessing?.threshold === undefined ? ', nor do the instances' : '';
  return submission ? [] : [without(`the overlays mark no outliers${unlisted}`)];
}

/** Predicts this rank's `inputs`, photos first. */
async function predictShare(
  inputs: readonly NamedInput[],
  shared: Pick<Job, 'queue' | 'claim' | 'legend'>,
  { format, signal, workers, onFrame, onFailure, onProgress }: PredictOptions,
): Promise<Map<number, Outcome>> {
  const outcomes = new Map<number, Outcome>();
  function report({ index, path }: NamedInput, outcome: Outcome): void {
    outcomes.set(index, outcome);
    if (outcome.failure) onFailure?.({ input: path, message: outcome.failure });
    onProgress?.(outcomes.size, inputs.length);
  }
  const host = await openHost(workersFor(inputs, workers));
  try {
    const job = { ...shared, host, format, signal, report, onFrame };
    await predictPhotos(
      inputs.filter(({ isVideo }) => !isVideo),
      job,
    );
    for (const video of inputs.filter(({ isVideo }) => isVideo)) {
      const outcome = await predictVideo(video, job).catch(failed);
      signal?.throwIfAborted();
      report(video, outcome);
    }
    return outcomes;
  } finally {
    await host.close();
  }
}

/**
 * Writes `STEM.classes.png`, `STEM.outlier.npy`, `STEM.instances.json` and `STEM.overlay.jpg` for
 * each photo, at its size, and `STEM.overlay.mp4` and `STEM.instances.jsonl` for each video. An
 * input that cannot be read or written is listed in `failures`, and the others go on.
 */
export async function predictFiles(options: PredictOptions): Promise<PredictResult> {
  const { model, format, ranks = ALONE, onFailure } = options;
  const submission = format === undefined ? undefined : await submissionFormat(format);
  submission?.checkClasses(model.spec.classes);
  const confidence = options.confidence && !submission;
  const queue = createModelQueue(model, { ...options, confidence, instances: !submission });
  try {
    // One rank lists, so that none takes another's first outputs for inputs.
    const [listing] = await ranks.gather(
      ranks.rank === 0 ? await nameInputs(options.inputs, !submission) : undefined,
    );
    const { named = [], unlisted = [] } = listing ?? {};
    for (const failure of unlisted) onFailure?.(failure);
    if (submission) checkOwnStems(named);
    const legend = await legendOf(model, options.score);
    const notes =
      legend.outlierThreshold === undefined ? thresholdNotes(options, queue.score, submission) : [];
    const claim = await openOutputFolder(options.out, named, submission !== undefined);
    // Videos are dealt out side by side, since each is far more work than a photo.
    const share = shareOf(
      named.toSorted((a, b) => +a.isVideo - +b.isVideo),
      ranks,
    );
    const own = await predictShare(share, { queue, claim, legend }, options);

    const outcomes = new Map((await ranks.gather(own)).flatMap((part) => [...part]));
    const result: PredictResult = { written: [], failures: unlisted, notes };
    for (const { index, path: input, stem, isVideo } of named) {
      const { files, failure: message, notes: lines = [] } = outcomes.get(index) ?? {};
      if (files) result.written.push({ input, stem, files, isVideo });
      if (message) result.failures.push({ input, message });
      if (message && !own.has(index)) onFailure?.({ input, message });
      notes.push(...lines.map((line) => `${input}: ${line}`));
    }
    return result;
  } finally {
    queue.dispose();
  }
}
