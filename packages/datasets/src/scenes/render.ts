import type { Color, Random, RgbImage, Truth } from '@oodseg/core';
import { LABELS } from './classes.js';
import { noise } from './paint.js';
import type { Face, Owner, Stage } from './stage.js';
import type { Weather } from './weather.js';

/** The labels, instances and depth of what is on the stage. Instances are numbered from 1. */
export function readTruth({ camera, faces, faceAt, nearness }: Stage): Required<Truth> {
  const labels = new Uint8Array(faceAt.length).fill(LABELS.sky);
  const instances = new Int32Array(faceAt.length);
  const depth = new Float32Array(faceAt.length);
  const numbers = new Map<Owner, number>();
  for (let at = 0; at < faceAt.length; at++) {
    if (faceAt[at] < 0) continue;
    const { owner } = faces[faceAt[at]];
    labels[at] = owner.label;
    depth[at] = 1 / nearness[at];
    if (!owner.isInstance) continue;
    instances[at] = numbers.get(owner) ?? numbers.size + 1;
    numbers.set(owner, instances[at]);
  }
  const { width, height } = camera;
  return {
    labels: { width, height, data: labels },
    instances: { width, height, data: instances },
    depth: { width, height, data: depth },
  };
}

function clamp(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

/** The colour of a face under the sky and the sun. */
function litColor({ paint, normal }: Face, { sun, skylight, sunlight }: Weather): Color {
  if (paint.glows) return paint.color;
  const direct = clamp(normal[0] * sun[0] + normal[1] * sun[1] + normal[2] * sun[2]);
  const ambient = 0.95 + 0.05 * normal[1] - 0.08 * Math.abs(normal[0]);
  const channel = (at: number): number =>
    (paint.color[at] * (ambient * skylight[at] + direct * sunlight[at])) / 255;
  return [channel(0), channel(1), channel(2)];
}

/** Writes the colour of the sky in the direction (`right`, `up`, 1) at `at`. */
function paintSky(light: Float32Array, at: number, right: number, up: number, sky: Weather): void {
  const height = clamp(up * 2.6);
  // Clouds lie in a level sheet, so they crowd together towards the horizon.
  const reach = 1 / (Math.abs(up) + 0.15);
  const u = right * reach * 1.6 + sky.cloudOffset;
  const v = reach * 2 + sky.cloudOffset;
  const density = 0.7 * noise(u, v) + 0.3 * noise(u * 3.1, v * 3.1) + sky.cloudCover - 0.5;
  const cloud = clamp(density * 2) * height;
  for (let channel = 0; channel < 3; channel++) {
    const clear = sky.horizon[channel] + height * (sky.zenith[channel] - sky.horizon[channel]);
    light[at + channel] = clear + cloud * (sky.cloud[channel] - clear);
  }
}

/** The light that reaches each pixel: red, green and blue. */
function gatherLight(stage: Stage, weather: Weather): Float32Array {
  const { faces, faceAt, nearness, shadow } = stage;
  const { width, height, focalLength, vanishingPoint, elevation } = stage.camera;
  const { horizon, visibility, sunlight, skylight } = weather;
  const light = new Float32Array(width * height * 3);
  const colors = faces.map((face) => litColor(face, weather));
  const shadowDepth = (0.25 + sunlight[1] / (sunlight[1] + skylight[1])) / 255;
  for (let row = 0, at = 0; row < height; row++) {
    const up = (vanishingPoint[1] - row - 0.5) / focalLength;
    for (let column = 0; column < width; column++, at++) {
      const right = (column + 0.5 - vanishingPoint[0]) / focalLength;
      if (faceAt[at] < 0) {
        paintSky(light, at * 3, right, up, weather);
        continue;
      }
      const z = 1 / nearness[at];
      const y = elevation + up * z;
      const haze = z / (z + visibility);
      let gain = (1 - haze) * (faces[faceAt[at]].paint.texture?.(right * z, y, z) ?? 1);
      if (y < 0.01) gain *= 1 - shadow[at] * shadowDepth;
      const color = colors[faceAt[at]];
      light[at * 3] = gain * color[0] + haze * horizon[0];
      light[at * 3 + 1] = gain * color[1] + haze * horizon[1];
      light[at * 3 + 2] = gain * color[2] + haze * horizon[2];
    }
  }
  return light;
}

function addRain(light: Float32Array, width: number, height: number, random: Random): void {
  const slant = random.uniform(-0.4, 0.4);
  for (let drop = 0; drop < width; drop++) {
    const [x, top] = [random.uniform(0, width), random.integer(height)];
    const bottom = Math.min(top + random.uniform(0.02, 0.07) * height, height);
    for (let y = top; y < bottom; y++) {
      const at = (y * width + (Math.floor(x + width + slant * (y - top)) % width)) * 3;
      for (let channel = at; channel < at + 3; channel++) {
        light[channel] += 0.16 * (225 - light[channel]);
      }
    }
  }
}

/** The photo of the stage: lit, hazy, and with a camera's softness and grain. */
export function photograph(stage: Stage, weather: Weather, random: Random): RgbImage {
  const { width, height } = stage.camera;
  const light = gatherLight(stage, weather);
  if (weather.isRaining) addRain(light, width, height, random);
  const data = new Uint8ClampedArray(light.length);
  const [exposure, grain] = [random.uniform(0.92, 1.12), random.uniform(1, 4)];
  for (let y = 0, at = 0; y < height; y++) {
    const above = y > 0 ? -3 * width : 0;
    const below = y < height - 1 ? 3 * width : 0;
    for (let x = 0; x < width; x++) {
      const left = x > 0 ? -3 : 0;
      const right = x < width - 1 ? 3 : 0;
      const speck = random.uniform(-grain, grain);
      for (const end = at + 3; at < end; at++) {
        const around = light[at + above] + light[at + below] + light[at + left] + light[at + right];
        data[at] = exposure * (0.6 * light[at] + 0.1 * around) + speck;
      }
    }
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}
