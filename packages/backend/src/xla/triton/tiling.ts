import { tapCount, type Geometry } from './geometry.js';

/** The sides of a program's tiles, its warps, and how many turns of its loop are in flight. */
interface Tiling {
  readonly pixels: number;
  readonly channels: number;
  readonly warps: number;
  readonly stages: number;
}

export interface ForwardTiling extends Tiling {
  readonly filters: number;
}

export interface BackwardTiling extends Tiling {
  /** How many the GPU holds at once. */
  readonly programs: number;
  /** Each program writes a filter gradient of its own, which has to be worth it. */
  readonly leastTurns: number;
}

/** Filter counts are padded to a multiple of this, the shortest side of a matrix product. */
export const FILTER_STEP = 16;

/** The most taps × filters whose gradient a program can keep in registers. */
export const MAX_COLUMNS = 288;

/** Large tiles while there are enough for every multiprocessor. Chosen by timing on an H100. */
export function forwardTiling(geometry: Geometry, cores: number): ForwardTiling {
  const widest = Math.min(geometry.filters & -geometry.filters, 128);
  const tilesPerCore = ((geometry.pixels / 128) * (geometry.filters / widest)) / cores;
  if (tilesPerCore > 0.75)
    return { pixels: 128, channels: 64, filters: widest, warps: 4, stages: 3 };
  if (widest <= 32) return { pixels: 32, channels: 128, filters: widest, warps: 4, stages: 5 };
  return tilesPerCore > 0.125
    ? { pixels: 64, channels: 128, filters: 64, warps: 4, stages: 3 }
    : { pixels: 32, channels: 64, filters: 32, warps: 4, stages: 5 };
}

/** As many programs as the registers of a multiprocessor hold. Chosen by timing on an H100. */
export function backwardTiling(geometry: Geometry, cores: number): BackwardTiling {
  const common = { channels: 64, warps: 4, stages: 3, leastTurns: 2 };
  if (tapCount(geometry) * geometry.filters <= 128) {
    return { ...common, pixels: 64, programs: 2 * cores };
  }
  return geometry.pixels > 64 * cores
    ? { ...common, pixels: 32, programs: 2 * cores }
    : { ...common, pixels: 64, programs: cores, leastTurns: 1 };
}
