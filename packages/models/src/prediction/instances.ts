import { drawLabels, thingLabels } from '@oodseg/core';
import type { Box, PixelMap, PredictedInstance } from '@oodseg/core';
import { findInstances } from '@oodseg/postprocess-instances';
import type { Evidence, InstanceOptions, TileEvidence } from '@oodseg/postprocess-instances';
import type { Model } from '../model.js';
import type { ModelSpec } from '../spec.js';
import { calibrationOf } from './calibration.js';
import type { TileObjects } from './object-outputs.js';
import type { ScoredImage } from './scored-image.js';
import { resolveScore, thresholdOf } from './scores.js';

type Found = { instances: PredictedInstance[]; notes: string[] };

/**
 * An instance whose mean `score` is above this is out of domain: the threshold calibrated on
 * instances if there is one, else that of pixels (`thresholdOf`).
 */
export function instanceThresholdOf(model: Model, score?: string): number | undefined {
  const name = resolveScore(model.spec, score);
  return calibrationOf(model)[name]?.instanceThreshold ?? thresholdOf(model, name);
}

/** `options` with the model's own threshold and mode where they give none. */
export function withModelDefaults(
  model: Model,
  score: string,
  options: InstanceOptions = {},
): InstanceOptions {
  return {
    ...options,
    threshold: options.threshold ?? instanceThresholdOf(model, score),
    literal: options.literal ?? model.spec.recipeOptions?.mode === 'literal',
  };
}

/** The instances in what a score runner with `instances` gave, judged by one of its scores. */
export function instancesOf(
  model: Model,
  scored: ScoredImage,
  score: string,
  options: InstanceOptions = {},
): Found {
  return instancesIn(scored, score, model.spec, withModelDefaults(model, score, options));
}

function mapUnder<Data extends Uint8Array | Float32Array>(
  map: PixelMap<Data>,
  box: Box,
): PixelMap<Data> {
  const part = { ...box, data: map.data.slice(0, box.width * box.height) as Data };
  drawLabels(part, map, { x: -box.x, y: -box.y, width: map.width, height: map.height });
  return part;
}

/** What the instance heads say, of the whole image or of each tile. */
function headEvidence(
  { classes, confidence, objects }: ScoredImage,
  spec: ModelSpec,
): Partial<Evidence> {
  if (!objects) return {};
  const { grid, detections, inputSize, tiles } = objects;
  const things = thingLabels(spec.classes);
  if (!tiles) {
    return {
      centres: grid && confidence && { ...grid, classes, confidence, things },
      detections,
      inputSize,
    };
  }
  const [zoomX, zoomY] = [classes.width / inputSize.width, classes.height / inputSize.height];
  function inImage({ x, y, width, height }: Box): Box {
    const [left, top] = [Math.round(x * zoomX), Math.round(y * zoomY)];
    const [right, bottom] = [Math.round((x + width) * zoomX), Math.round((y + height) * zoomY)];
    return { x: left, y: top, width: right - left, height: bottom - top };
  }
  // One at a time, as each has its own copy of the maps.
  function* eachTile(all: readonly TileObjects[]): Generator<TileEvidence> {
    for (const { grid, detections, inputSize, ...tile } of all) {
      const [box, core] = [tile.box, tile.core].map(inImage);
      if (core.width * core.height === 0) continue;
      const maps = grid &&
        confidence && { classes: mapUnder(classes, box), confidence: mapUnder(confidence, box) };
      yield { box, core, centres: maps && { ...grid, ...maps, things }, detections, inputSize };
    }
  }
  return { tiles: eachTile(tiles) };
}

/** {@link instancesOf} from plain data, with no defaults from a model. */
export function instancesIn(
  scored: ScoredImage,
  score: string,
  spec: ModelSpec,
  options: InstanceOptions,
): Found {
  const { entropy, strength, depth, scores, objects } = scored;
  const { instances, omittedCentres } = findInstances(
    { outlier: scores[score], entropy, strength, depth, ...headEvidence(scored, spec) },
    options,
  );
  const notes: string[] = [];
  if (omittedCentres > 0) {
    notes.push(
      `The weakest ${omittedCentres} object centre(s) are past the limit and give no instances: raise --max-centres.`,
    );
  }
  const parts = objects?.tiles ?? (objects ? [objects] : []);
  const full = parts.find(({ detections }) => detections?.scores.every((value) => value > 0));
  if (full?.detections) {
    const slots = full.detections.scores.length;
    const limit = slots === spec.detector?.maxDetections ? 'maxDetections' : 'proposals';
    notes.push(
      `The detector gave all the ${slots} objects that it can, so it may have left some out: raise detector.${limit} in the model's spec (a folder's model.json).`,
    );
  }
  return { instances, notes };
}
