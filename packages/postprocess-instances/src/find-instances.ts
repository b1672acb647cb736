import { depthZone, InputError, OUTLIER_LABEL } from '@oodseg/core';
import type { PredictedInstance, ScoreMap, Size } from '@oodseg/core';
import { findCentres } from './centres.js';
import { detectedRegions } from './detections.js';
import { checkEvidence, type Evidence } from './evidence.js';
import { groupPixels } from './grouping.js';
import { joinTiles } from './join-tiles.js';
import { majorityVotes } from './majority-vote.js';
import { meansOver, type Means } from './means.js';
import { checkInstanceOptions, type InstanceOptions } from './options.js';
import { encodeRegion, type KnownRegion, type Region } from './region.js';
import { unknownRegions } from './unknown-regions.js';

/** What {@link findInstances} found in one image. */
export interface FoundInstances {
  /** Those of the instance heads, strongest first; then unknown objects, from the top down. */
  readonly instances: PredictedInstance[];
  /** How many centres gave no instance because they were past `maxCentres`. */
  readonly omittedCentres: number;
}

function knownRegions(
  image: Size,
  { centres: maps, detections, inputSize = image }: Omit<Evidence, 'outlier'>,
  { maxCentres = 200, literal }: InstanceOptions,
): { known: KnownRegion[]; omittedCentres: number } {
  if (!maps) {
    const detected = detections ? detectedRegions(detections, image, inputSize) : [];
    return { known: detected.filter(({ region }) => region.length > 0), omittedCentres: 0 };
  }
  const centres = findCentres(maps, inputSize);
  // Centres past the limit keep their pixels, which would spoil the masks of their neighbours.
  const regions = groupPixels(
    maps,
    literal ? centres.slice(0, maxCentres) : centres,
    inputSize,
  ).filter((region, rank) => rank < maxCentres && region.length > 0);
  const known = majorityVotes(regions, maps, inputSize);
  return { known, omittedCentres: Math.max(centres.length - maxCentres, 0) };
}

/** {@link knownRegions} of the image, or of each of its tiles, joined. */
function allKnownRegions(
  evidence: Evidence,
  options: InstanceOptions,
): ReturnType<typeof knownRegions> {
  if (!evidence.tiles) return knownRegions(evidence.outlier, evidence, options);
  const tiles = Array.from(evidence.tiles, ({ box, core, ...heads }) => ({
    ...knownRegions(box, heads, options),
    ...{ box, core, isPartition: heads.centres !== undefined },
  }));
  const omittedCentres = tiles.reduce((sum, tile) => sum + tile.omittedCentres, 0);
  return { known: joinTiles(tiles, evidence.outlier.width), omittedCentres };
}

function checkFinite(figures: Record<string, number | undefined>): void {
  for (const [name, value = 0] of Object.entries(figures)) {
    if (Number.isFinite(value)) continue;
    throw new InputError(
      `An instance's ${name} is ${value}: pass finite maps, or train the model again with a lower learning rate.`,
    );
  }
}

/** Nothing, if the object is too far away. Without a `confidence`, it is the mean outlier score. */
function describe(
  { region, label, confidence }: Omit<KnownRegion, 'confidence'> & { confidence?: number },
  means: Means,
  evidence: Evidence,
  { threshold, maxDistance = 100 }: InstanceOptions,
): PredictedInstance | [] {
  const { outlierScore, distance } = means;
  if (distance !== undefined && distance > maxDistance) return [];
  const figures = {
    confidence: confidence ?? outlierScore,
    ...means,
    ...(distance !== undefined && { zone: depthZone(distance) }),
  };
  checkFinite(figures);
  return {
    label,
    ...(threshold !== undefined && { outOfDomain: outlierScore > threshold }),
    ...figures,
    mask: encodeRegion(region, evidence.outlier),
  };
}

/**
 * The post-processing of Hammam et al. (2023). Masks come from centres and offsets or from
 * detections. Pixels outside them that score above the threshold add objects labelled
 * `OUTLIER_LABEL`. Each instance gets the means of the maps over its mask, and is out of domain if
 * its mean outlier score is above the threshold.
 */
export function findInstances(evidence: Evidence, options: InstanceOptions = {}): FoundInstances {
  checkInstanceOptions(options);
  checkEvidence(evidence);
  const { threshold, minArea = 50, literal } = options;
  const { known, omittedCentres } = allKnownRegions(evidence, options);
  const taken = known.map(({ region }) => region);
  const stopsAtHeads = literal && (evidence.centres ?? evidence.detections ?? evidence.tiles);
  const unknown: Region[] =
    threshold === undefined || stopsAtHeads
      ? []
      : unknownRegions(evidence.outlier, threshold, taken, minArea);
  const objects = [...known, ...unknown.map((region) => ({ region, label: OUTLIER_LABEL }))];
  const means = meansOver(
    objects.map(({ region }) => region),
    evidence,
  );
  const instances = objects.flatMap((object, at) => describe(object, means[at], evidence, options));
  return { instances, omittedCentres };
}

/** The unknown objects in any outlier map: {@link findInstances} with nothing else to go on. */
export function instancesFromScores(
  outlier: ScoreMap,
  threshold: number,
  { minArea }: Pick<InstanceOptions, 'minArea'> = {},
): PredictedInstance[] {
  return findInstances({ outlier }, { threshold, minArea }).instances;
}
