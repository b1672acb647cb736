import { scanPolygon, type Point, type Size } from '@oodseg/core';
import type { Paint } from './paint.js';

/** Metres: x to the right, y up from the ground, z ahead of the camera. */
export type Vector = readonly [x: number, y: number, z: number];

/** A pinhole camera that looks along z from above the origin. */
export interface Camera extends Size {
  /** In pixels. */
  readonly focalLength: number;
  readonly vanishingPoint: Point;
  /** In metres. */
  readonly elevation: number;
}

/** What a face belongs to. Faces of one instance share one such object. */
export interface Owner {
  readonly label: number;
  readonly isInstance?: boolean;
}

/** A flat polygon that has been drawn. Its unit normal points to the camera's side. */
export interface Face {
  readonly owner: Owner;
  readonly paint: Paint;
  readonly normal: Vector;
}

/** Nothing nearer than this is in view. */
export const NEAREST = 0.5;

/** A face drawn later wins against one in the same plane, as a window does against its wall. */
const COPLANAR_TOLERANCE = 0.9995;

/** Newell's method, which suits any flat polygon. */
function unitNormal(corners: readonly Vector[]): Vector {
  let [x, y, z] = [0, 0, 0];
  corners.forEach((a, index) => {
    const b = corners[(index + 1) % corners.length];
    x += (a[1] - b[1]) * (a[2] + b[2]);
    y += (a[2] - b[2]) * (a[0] + b[0]);
    z += (a[0] - b[0]) * (a[1] + b[1]);
  });
  const length = Math.sqrt(x * x + y * y + z * z);
  return [x / length, y / length, z / length];
}

/** A depth buffer that records which face each pixel shows. Colours are worked out afterwards. */
export class Stage {
  readonly faces: Face[] = [];
  /** An index into `faces` for each pixel; −1 is open sky. */
  readonly faceAt: Int32Array;
  /** 1 / z, which is linear across the picture of a flat face; 0 is open sky. */
  readonly nearness: Float32Array;
  /** The share of light, out of 255, that the ground behind each pixel has lost. */
  readonly shadow: Uint8Array;

  constructor(
    readonly camera: Camera,
    private readonly sun: Vector,
  ) {
    const pixels = camera.width * camera.height;
    this.faceAt = new Int32Array(pixels).fill(-1);
    this.nearness = new Float32Array(pixels);
    this.shadow = new Uint8Array(pixels);
  }

  /** Draws a flat polygon, all of it at least `NEAREST` ahead. */
  draw(corners: readonly Vector[], owner: Owner, paint: Paint): void {
    const { camera, faceAt, nearness } = this;
    const [nx, ny, nz] = unitNormal(corners);
    const [x, y, z] = corners[0];
    const offset = nx * x + ny * (y - camera.elevation) + nz * z;
    const facing = -Math.sign(offset);
    const face =
      this.faces.push({ owner, paint, normal: [facing * nx, facing * ny, facing * nz] }) - 1;
    const [centreX, centreY] = camera.vanishingPoint;
    const perColumn = nx / camera.focalLength / offset;
    const perRow = -ny / camera.focalLength / offset;
    const origin = nz / offset + perColumn * (0.5 - centreX) + perRow * (0.5 - centreY);
    scanPolygon(this.project(corners), camera, (row, left, right) => {
      for (let column = left, at = row * camera.width + left; column < right; column++, at++) {
        const here = origin + perRow * row + perColumn * column;
        if (!(here > nearness[at] * COPLANAR_TOLERANCE)) continue;
        nearness[at] = here;
        faceAt[at] = face;
      }
    });
  }

  /** Darkens the ground where the polygon hides the sun. `loss` is from 0 to 1. */
  castShadow(corners: readonly Vector[], loss: number): void {
    const { camera, shadow, sun } = this;
    const onGround = corners.map(([x, y, z]): Vector => {
      const reach = y / sun[1];
      return [x - reach * sun[0], 0, Math.max(z - reach * sun[2], NEAREST)];
    });
    const level = Math.round(255 * loss);
    scanPolygon(this.project(onGround), camera, (row, left, right) => {
      for (let at = row * camera.width + left; at < row * camera.width + right; at++) {
        if (shadow[at] < level) shadow[at] = level;
      }
    });
  }

  private project(corners: readonly Vector[]): Point[] {
    const { focalLength, vanishingPoint, elevation } = this.camera;
    return corners.map((corner) => [
      vanishingPoint[0] + (focalLength * corner[0]) / corner[2],
      vanishingPoint[1] - (focalLength * (corner[1] - elevation)) / corner[2],
    ]);
  }
}
