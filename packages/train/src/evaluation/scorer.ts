import { discard, Random, type Sample, type Truth } from '@oodseg/core';
import type { Dataset } from '@oodseg/datasets';
import { reusingReader } from '@oodseg/io';
import { ComponentMetrics, PixelRanking } from '@oodseg/metrics';
import { readPrediction, readScores } from '../prediction/formats.js';
import type { AnyPrediction, Kind, PredictionPaths } from '../prediction/formats.js';
import { inDatasetClasses } from './class-match.js';
import { coarseRanking } from './intervals.js';
import { measureFrame } from './measure.js';
import { Spool, type ScoredPixels } from './spool.js';
import { serialiseTallies, type TalliesState } from './tallies.js';
import { openTestSet, type TestSetSpec } from './test-set.js';

/** What every scoring thread of a run is told. */
export interface ScorerSettings extends TestSetSpec {
  /** The parts of the predictions to score. */
  readonly kinds: readonly Kind[];
  /** Whether the predictions' classes are the dataset's. */
  readonly scoresClasses: boolean;
  /** Whether instances of known classes were looked for. */
  readonly findsKnownObjects: boolean;
  readonly threshold?: number;
}

/** Scores one thread's share of the images. It keeps their pixel ranking, which is too large to send. */
export class Scorer {
  private ranking = new PixelRanking();
  private readonly spool = new Spool();
  private readonly secondLooks = new Map<number, () => ScoredPixels | Promise<ScoredPixels>>();
  private readonly readOutlier = reusingReader();
  private readonly rounded: string[] = [];
  private readonly loaded = new Map<number, Truth>();

  private constructor(
    private readonly settings: ScorerSettings,
    private readonly dataset: Dataset,
  ) {}

  static async open(settings: ScorerSettings): Promise<Scorer> {
    const depth = settings.kinds.includes('instances');
    const parts = { instances: depth || settings.kinds.includes('classes'), depth };
    return new Scorer(settings, await openTestSet(settings, parts));
  }

  /** Scores the prediction files of one image. */
  async addFiles(index: number, paths: PredictionPaths): Promise<TalliesState> {
    const { dataset } = this;
    const [truth, prediction] = await Promise.all([
      dataset.loadTruth(index),
      readPrediction(paths, this.readOutlier),
    ]);
    const { outlier } = paths;
    if (outlier !== undefined) {
      if (prediction.outlier?.losesOrder) this.rounded.push(outlier);
      this.secondLooks.set(index, async () => {
        const [{ labels }, scores] = await Promise.all([
          dataset.loadTruth(index, { instances: false, depth: false }),
          readScores(outlier, this.readOutlier),
        ]);
        return { scores, labels };
      });
    }
    const tallies = this.add(
      index,
      truth,
      prediction,
      (kind) => paths[kind] ?? dataset.stems[index],
    );
    discard(truth.labels, truth.instances, truth.depth, prediction.classes, prediction.confidence);
    return tallies;
  }

  /** Decodes an image for the model. Its truth is kept for `addPrediction`. */
  async load(index: number): Promise<Sample> {
    const sample = await this.dataset.load(index);
    this.loaded.set(index, sample);
    return sample;
  }

  /** Scores what the model said of an image that `load` gave. */
  addPrediction(index: number, prediction: AnyPrediction): TalliesState {
    const truth = this.loaded.get(index);
    if (!truth) throw new RangeError(`Image ${index} was not loaded.`);
    this.loaded.delete(index);
    const name = `The prediction for ${this.dataset.stems[index]}`;
    const tallies = this.add(index, truth, prediction, () => name);
    if (prediction.outlier && this.dataset.hasOutliers) {
      const pixels = { scores: prediction.outlier, labels: truth.labels };
      this.secondLooks.set(index, this.spool.keep(pixels));
    }
    return tallies;
  }

  /** The files so far in which rounding to float32 tied many scores. */
  roundedFiles(): string[] {
    return this.rounded;
  }

  /** Hands over the ranking of all the pixels added, and frees it. */
  takeRanking(): ReturnType<PixelRanking['release']> {
    const { ranking } = this;
    this.ranking = new PixelRanking();
    return ranking.release();
  }

  /**
   * The second pass over an image: its components above the whole set's best `threshold` and, for
   * the intervals, a ranking of one pixel in `stride`.
   */
  async addComponents(index: number, threshold: number, stride?: number): Promise<TalliesState> {
    const pixels = await this.secondLooks.get(index)?.();
    if (!pixels) throw new RangeError(`Image ${index} was not scored.`);
    const { scores, labels } = pixels;
    const name = this.dataset.stems[index];
    const tallies = serialiseTallies({
      components: new ComponentMetrics(threshold).update(scores, labels, name),
      coarseRanking:
        stride === undefined ? undefined : coarseRanking(pixels, stride, new Random(name)),
    });
    discard(labels);
    return tallies;
  }

  private add(
    index: number,
    truth: Truth,
    prediction: AnyPrediction,
    nameOf: (kind: Kind) => string,
  ): TalliesState {
    const { dataset, settings } = this;
    const classes = settings.scoresClasses ? dataset.classes : [];
    const tallies = measureFrame({
      truth,
      prediction: inDatasetClasses(prediction, dataset, nameOf('classes')),
      classes,
      findsKnownObjects: settings.findsKnownObjects,
      threshold: settings.threshold,
      grading: dataset.gradings?.[index],
      nameOf,
    });
    if (prediction.outlier && dataset.hasOutliers) {
      this.ranking.update(prediction.outlier, truth.labels, nameOf('outlier'));
    }
    return serialiseTallies(tallies);
  }
}
