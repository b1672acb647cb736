import type { Point, Random } from '@oodseg/core';
import type { Paint } from './paint.js';
import type { Owner, Stage, Vector } from './stage.js';

/** From and to, along one axis. */
export type Span = readonly [from: number, to: number];

/** Four corners. An upright one runs along its foot, then back along its top. */
export type Quad = readonly [Vector, Vector, Vector, Vector];

/** The faces of a block that a camera in the street can see. */
export interface Block {
  readonly front: Quad;
  readonly left: Quad;
  readonly right: Quad;
  readonly top: Quad;
}

/** How much light the ground loses in the shadow of the sun, and right underneath something. */
const SUN_SHADOW = 0.5;
export const CONTACT_SHADOW = 1;

/** A level rectangle. */
export function slab([left, right]: Span, [near, far]: Span, y = 0): Quad {
  return [
    [left, y, near],
    [right, y, near],
    [right, y, far],
    [left, y, far],
  ];
}

/** The block between two slabs, which tapers if they differ. */
export function block(foot: Quad, top: Quad): Block {
  const wall = (from: number, to: number): Quad => [foot[from], foot[to], top[to], top[from]];
  return { front: wall(0, 1), left: wall(0, 3), right: wall(1, 2), top };
}

function between(from: Vector, to: Vector, share: number): Vector {
  const along = (axis: number): number => from[axis] + share * (to[axis] - from[axis]);
  return [along(0), along(1), along(2)];
}

/** The point of an upright quad at fractions of its length and height. */
function pointOn(quad: Quad, along: number, up: number): Vector {
  return between(between(quad[0], quad[1], along), between(quad[3], quad[2], along), up);
}

/** A part of an upright quad, in fractions of its length and height. */
export function panel(quad: Quad, [from, to]: Span, [low, high]: Span): Quad {
  const at = pointOn.bind(undefined, quad);
  return [at(from, low), at(to, low), at(to, high), at(from, high)];
}

/** A closed curve around `centre`. `radius` scales the ellipse of `radii` at each angle. */
export function loop(
  centre: Point,
  radii: Point,
  corners = 12,
  radius: (angle: number) => number = () => 1,
): Point[] {
  const points: Point[] = [];
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    const reach = radius(angle);
    points.push([
      centre[0] + reach * radii[0] * Math.cos(angle),
      centre[1] + reach * radii[1] * Math.sin(angle),
    ]);
  }
  return points;
}

/** An ellipse with an uneven edge. */
export function lump(random: Random, centre: Point, radii: Point, corners: number): Point[] {
  return loop(centre, radii, corners, () => random.uniform(0.84, 1.1));
}

/** A mostly upright bar from one point to another, with a half width at each. */
export function limb([x0, y0]: Point, [x1, y1]: Point, half0: number, half1 = half0): Point[] {
  return [
    [x0 - half0, y0],
    [x0 + half0, y0],
    [x1 + half1, y1],
    [x1 - half1, y1],
  ];
}

/** Draws a block and its shadow. */
export function drawBlock(stage: Stage, faces: Block, owner: Owner, paint: Paint): void {
  for (const face of [faces.left, faces.right, faces.top, faces.front]) {
    stage.draw(face, owner, paint);
    stage.castShadow(face, SUN_SHADOW);
  }
}

/** Draws one outline of a flat figure, over those before it. */
export type Pen = (outline: readonly Point[], paint: Paint) => void;

/** A pen for a flat figure that stands at (x, z) and faces the camera. Its y points up. */
export function figurePen(stage: Stage, owner: Owner, [x, z]: Point, scale: Point): Pen {
  return (outline, paint) => {
    const corners = outline.map((at): Vector => [x + at[0] * scale[0], at[1] * scale[1], z]);
    stage.draw(corners, owner, paint);
    stage.castShadow(corners, SUN_SHADOW);
  };
}
