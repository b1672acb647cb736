import { formatSize, InputError, OUTLIER_LABEL, sameSize } from '@oodseg/core';
import type { Box, ClassInfo, Color, PredictedInstance, RgbImage } from '@oodseg/core';
import { dotsOf, GLYPH, printable, textWidth, WARNING } from './font.js';
import { placeLabel } from './label-places.js';
import { outlineOf, type Outline } from './outline.js';

const BLACK: Color = [0, 0, 0];
const WHITE: Color = [255, 255, 255];
const ALERT: Color = [255, 214, 0];
/** A dot of the font is one pixel for each this many of √(width · height). */
const PIXELS_PER_DOT = 480;
/** Dots around a label's text. */
const PADDING = 2;
const LONGEST_NAME = 16;
/** Labels stop once they cover this share of the image. */
const MOST_COVERED = 0.15;

interface Drawn extends Outline {
  readonly text: string;
  readonly color: Color;
  readonly isAlert: boolean;
}

/** A name that the font cannot show gives way to the class's index. */
function nameOf(label: number, classes: readonly ClassInfo[]): string {
  if (label === OUTLIER_LABEL) return 'UNKNOWN';
  const name = printable(classes[label]?.name ?? '') ?? `CLASS ${label}`;
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}.` : name;
}

function prepare(instance: PredictedInstance, classes: readonly ClassInfo[]): Drawn | [] {
  const { label, distance, outOfDomain: isAlert = label === OUTLIER_LABEL } = instance;
  const outline = outlineOf(instance.mask);
  if (!outline) return [];
  const words = [
    ...(isAlert ? [WARNING] : []),
    nameOf(label, classes),
    ...(distance === undefined ? [] : [`${distance.toFixed(distance < 9.95 ? 1 : 0)}m`]),
  ];
  const color = isAlert ? ALERT : (classes[label]?.color ?? BLACK);
  return { ...outline, text: words.join(' '), color, isAlert };
}

function fill({ width, height, data }: RgbImage, box: Box, color: Color): void {
  const left = Math.max(box.x, 0);
  const right = Math.min(box.x + box.width, width);
  const bottom = Math.min(box.y + box.height, height);
  for (let y = Math.max(box.y, 0); y < bottom; y++) {
    for (let at = 3 * (y * width + left), end = 3 * (y * width + right); at < end; at += 3) {
      data[at] = color[0];
      data[at + 1] = color[1];
      data[at + 2] = color[2];
    }
  }
}

/** Alerts have a dark edge, as they lie on white. Others are paler than their class's tint. */
function stroke(canvas: RgbImage, points: Outline['points'], object: Drawn, dot: number): void {
  function pass(size: number, color: Color): void {
    const reach = size >> 1;
    for (const [x, y] of points) {
      fill(canvas, { x: x - reach, y: y - reach, width: size, height: size }, color);
    }
  }
  const thickness = Math.ceil((2 * dot) / 3);
  if (object.isAlert) pass(thickness + 2, BLACK);
  pass(thickness, object.isAlert ? ALERT : paler(object.color));
}

function paler([red, green, blue]: Color): Color {
  const lift = (value: number): number => Math.round(value + 0.65 * (255 - value));
  return [lift(red), lift(green), lift(blue)];
}

/** The line from a label to the nearest point of its object's outline. */
function leader(place: Box, { points }: Drawn): Outline['points'] {
  const [fromX, fromY] = [place.x + place.width / 2, place.y + place.height / 2];
  const away = ([x, y]: readonly [number, number]): number => Math.hypot(x - fromX, y - fromY);
  const [x, y] = points.reduce((best, point) => (away(point) < away(best) ? point : best));
  const startX = Math.min(Math.max(x, place.x), place.x + place.width - 1);
  const steps = Math.ceil(Math.max(Math.abs(x - startX), Math.abs(y - fromY)));
  return Array.from({ length: steps }, (_, step) => [
    Math.round(startX + ((x - startX) * step) / steps),
    Math.round(fromY + ((y - fromY) * step) / steps),
  ]);
}

function drawLabel(canvas: RgbImage, place: Box, object: Drawn, dot: number): void {
  const { text, color, isAlert } = object;
  const { x: left, y: top, width, height } = place;
  fill(canvas, place, isAlert ? BLACK : paler(color));
  fill(canvas, { x: left + 1, y: top + 1, width: width - 2, height: height - 2 }, color);
  const ink = 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2] > 140 ? BLACK : WHITE;
  for (const [x, y] of dotsOf(text)) {
    const box = {
      x: left + (x + PADDING) * dot,
      y: top + (y + PADDING) * dot,
      width: dot,
      height: dot,
    };
    fill(canvas, box, ink);
  }
}

/** Earlier objects choose first. */
function placeLabels(objects: readonly Drawn[], image: RgbImage, dot: number): Map<Drawn, Box> {
  const places = new Map<Drawn, Box>();
  const taken: Box[] = [];
  const scene = { image, gap: 2 * dot, taken, objects: objects.map(({ box }) => box) };
  let room = MOST_COVERED * image.width * image.height;
  for (const object of objects) {
    const width = (textWidth(object.text) + 2 * PADDING) * dot;
    const height = (GLYPH.height + 2 * PADDING) * dot;
    const place = width * height <= room && placeLabel(object.box, { width, height }, scene);
    if (!place) continue;
    places.set(object, place);
    taken.push(place);
    room -= width * height;
  }
  return places;
}

/**
 * Draws each instance's outline onto `canvas`, and its label where there is room: first for those
 * out of domain, then for the largest.
 */
export function drawInstances(
  canvas: RgbImage,
  instances: readonly PredictedInstance[],
  classes: readonly ClassInfo[],
): void {
  for (const { mask } of instances) {
    const size = { width: mask.size[1], height: mask.size[0] };
    if (sameSize(size, canvas)) continue;
    throw new InputError(
      `The image is ${formatSize(canvas)} and an instance's mask ${formatSize(size)}: pass the image that was predicted.`,
    );
  }
  const dot = Math.max(1, Math.round(Math.sqrt(canvas.width * canvas.height) / PIXELS_PER_DOT));
  const areaOf = ({ box }: Drawn): number => box.width * box.height;
  const objects = instances
    .flatMap((instance) => prepare(instance, classes))
    .sort((a, b) => +b.isAlert - +a.isAlert || areaOf(b) - areaOf(a));
  const places = placeLabels(objects, canvas, dot);
  for (const object of objects.toReversed()) {
    const place = places.get(object);
    stroke(canvas, [...object.points, ...(place ? leader(place, object) : [])], object, dot);
  }
  for (const [object, place] of places) drawLabel(canvas, place, object, dot);
}
