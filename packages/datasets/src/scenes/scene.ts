import { formatSize, InputError, Random, type Sample, type Size } from '@oodseg/core';
import { photograph, readTruth } from './render.js';
import { drawRoadside, drawSkyline } from './roadside.js';
import { Stage, type Camera } from './stage.js';
import { drawGround, planStreet } from './street.js';
import { drawTraffic } from './traffic.js';
import { drawUnknowns } from './unknowns.js';
import { randomWeather } from './weather.js';

/** The size of a generated scene unless another is asked for. */
export const SCENE_SIZE: Size = { width: 256, height: 128 };

const LONGEST_SIDE = 4096;

/** What `generateScene` draws. */
export interface SceneOptions {
  readonly random: Random;
  /** Up to 4096 pixels a side. It changes the picture's resolution, not the street. */
  readonly size?: Size;
  /** Adds things of no known class to the same street. */
  readonly unknowns?: boolean;
}

function randomCamera({ width, height }: Size, random: Random): Camera {
  return {
    width,
    height,
    focalLength: Math.max(width, 1.5 * height) * random.uniform(0.62, 0.78),
    vanishingPoint: [width * random.uniform(0.4, 0.6), height * random.uniform(0.44, 0.54)],
    elevation: random.uniform(1.4, 1.8),
  };
}

/**
 * A street seen from a car, labelled with `SCENE_CLASSES`. Cars, people and unknown things
 * (`OUTLIER_LABEL`) are instances. Depth is metres along the camera's axis, and 0 for the sky.
 */
export function generateScene({
  random,
  size = SCENE_SIZE,
  unknowns = false,
}: SceneOptions): Required<Sample> {
  const sides = [size.width, size.height];
  if (!sides.every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE)) {
    const remedy = `use whole numbers from 1 to ${LONGEST_SIDE}`;
    throw new InputError(`Cannot draw a scene of size ${formatSize(size)}: ${remedy}.`);
  }
  // These draw a varying count of numbers, which must not shift what follows them.
  const [forUnknowns, forPhoto] = [new Random(random.uniform()), new Random(random.uniform())];
  const weather = randomWeather(random);
  const street = planStreet(random);
  const stage = new Stage(randomCamera(size, random), weather.sun);
  drawGround(stage, street, random);
  drawSkyline(stage, random);
  for (const side of street.sides) drawRoadside(stage, side, weather, random);
  drawTraffic(stage, street, random);
  if (unknowns) drawUnknowns(stage, forUnknowns);
  return { image: photograph(stage, weather, forPhoto), ...readTruth(stage) };
}
