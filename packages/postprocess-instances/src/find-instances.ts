import { depthZone, InputError, OUTLIER_LABEL } from '@oodseg/core';
import type { PredictedInstance, ScoreMap } from '@oodseg/core';
import { findCentres } from './centres.js';
import { detectedRegions } from './detections.js';
import { checkEvidence, type Evidence } from './evidence.js';
import { groupPixels } from './grouping.js';
import { majorityVote } from './majority-vote.js';
import { checkInstanceOptions, type InstanceOptions } from './options.js';
import { encodeRegion, meanOfPositive, meanOver, type KnownRegion, type Region } from './region.js';
import { unknownRegions } from './unknown-regions.js';

/** What {@link findInstances} found in one image. */
export interface FoundInstances {
  /** Those of the instance heads, strongest first; then unknown objects, from the top down. */
  readonly instances: PredictedInstance[];
  /** How many centres gave no instance because they were past `maxCentres`. */
  readonly omittedCentres: number;
}

function knownRegions(
  { outlier: image, centres: maps, detections, inputSize = image }: Evidence,
  { maxCentres = 200, literal }: InstanceOptions,
): { known: KnownRegion[]; omittedCentres: number } {
  if (!maps) {
    const detected = detections ? detectedRegions(detections, image, inputSize) : [];
    return { known: detected.filter(({ region }) => region.length > 0), omittedCentres: 0 };
  }
  const centres = findCentres(maps, inputSize);
  // Centres past the limit keep their pixels, which would spoil the masks of their neighbours.
  const known = groupPixels(maps, literal ? centres.slice(0, maxCentres) : centres, inputSize)
    .filter((region, rank) => rank < maxCentres && region.length > 0)
    .map((region) => majorityVote(region, maps, inputSize));
  return { known, omittedCentres: Math.max(centres.length - maxCentres, 0) };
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
  { outlier, entropy, strength, depth }: Evidence,
  { threshold, maxDistance = 100 }: InstanceOptions,
): PredictedInstance | [] {
  const distance = depth && meanOfPositive(region, depth.data);
  if (distance !== undefined && distance > maxDistance) return [];
  // Rounded as the map is, so that it compares equal to a threshold taken from such scores.
  const outlierScore = Math.fround(meanOver(region, outlier.data));
  const figures = {
    outlierScore,
    confidence: confidence ?? outlierScore,
    ...(entropy && { entropy: meanOver(region, entropy.data) }),
    ...(strength && { strength: meanOver(region, strength.data) }),
    ...(distance !== undefined && { distance, zone: depthZone(distance) }),
  };
  checkFinite(figures);
  return {
    label,
    ...(threshold !== undefined && { outOfDomain: outlierScore > threshold }),
    ...figures,
    mask: encodeRegion(region, outlier),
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
  const { known, omittedCentres } = knownRegions(evidence, options);
  const taken = known.map(({ region }) => region);
  const stopsAtHeads = literal && (evidence.centres ?? evidence.detections);
  const unknown: Region[] =
    threshold === undefined || stopsAtHeads
      ? []
      : unknownRegions(evidence.outlier, threshold, taken, minArea);
  const objects = [...known, ...unknown.map((region) => ({ region, label: OUTLIER_LABEL }))];
  const instances = objects.flatMap((object) => describe(object, evidence, options));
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
