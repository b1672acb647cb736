// Where a pasted object goes, and how large it is there.
import { scaledSize } from '@oodseg/core';
import type { Box, ClassInfo, Placement, Point, Random, Sample, Size } from '@oodseg/core';
import { clipBox } from './geometry.js';
import { logUniform, type PasteOptions } from './options.js';

/** An image that is being pasted into. It lies at `scene`, and `canvas` shows a part of it. */
export interface Stage {
  readonly canvas: Sample;
  readonly scene: Placement;
  readonly options: PasteOptions;
}

const GROUND_NAMES = ['road', 'sidewalk', 'pavement'];
const ROWS_TRIED = 16;
/** In pixels. Anything smaller is lost at the stride of a decoder. */
const SMALLEST_STANDING = 6;

/** The labels of the classes called road, sidewalk or pavement, for `groundLabels`. */
export function groundLabelsOf(classes: readonly ClassInfo[]): number[] {
  return classes.flatMap(({ name }, label) =>
    GROUND_NAMES.includes(name.toLowerCase()) ? label : [],
  );
}

/** `object` at this area with its aspect kept, or as large as fits into `scene`. */
function sized(object: Size, area: number, scene: Size): Size {
  const factor = Math.sqrt(area / (object.width * object.height));
  return scaledSize(
    object,
    Math.min(factor, scene.width / object.width, scene.height / object.height),
  );
}

/** A uniform position at which all of `size` lies within `scene`. */
export function placeAnywhere({ width, height }: Size, scene: Box, random: Random): Box {
  const x = scene.x + random.integer(scene.width - width + 1);
  const y = scene.y + random.integer(scene.height - height + 1);
  return { x, y, width, height };
}

/** A ground pixel of the canvas. Rows are equally likely, or the near ground would take most. */
function findFoot(stage: Stage, horizonRow: number, random: Random): Point | undefined {
  const { canvas, scene, options } = stage;
  const { width, data } = canvas.labels;
  const below = { ...scene, y: horizonRow, height: scene.y + scene.height - horizonRow };
  const area = clipBox(below, canvas.labels);
  if (!area) return undefined;
  const columns = Array.from({ length: area.width }, (_, at) => area.x + at);
  for (let tried = 0; tried < ROWS_TRIED; tried++) {
    const y = area.y + random.integer(area.height);
    const ground =
      options.groundLabels.length === 0
        ? columns
        : columns.filter((x) => options.groundLabels.includes(data[y * width + x]));
    if (ground.length > 0) return [random.pick(ground), y];
  }
  return undefined;
}

/** On flat ground, what is as tall as the camera is high reaches from its foot to the horizon. */
function placeOnGround(object: Size, stage: Stage, random: Random): Box | undefined {
  const { scene, options } = stage;
  const horizonRow = scene.y + Math.round(options.horizon * scene.height);
  const foot = findFoot(stage, horizonRow, random);
  if (!foot) return undefined;
  const bottom = foot[1] + 1;
  const side = (bottom - horizonRow) * logUniform(random, options.groundSize);
  const size = sized(object, Math.max(side, SMALLEST_STANDING) ** 2, scene);
  return { ...size, x: foot[0] - (size.width >> 1), y: bottom - size.height };
}

/** A place for `object`: on the ground, if chance says so and the canvas shows any, or anywhere. */
export function placeObject(object: Size, stage: Stage, random: Random): Placement {
  const { scene, options } = stage;
  const standing = random.chance(options.groundProbability) && placeOnGround(object, stage, random);
  const area = random.uniform(...options.pasteArea) * scene.width * scene.height;
  const { x, y, width, height } =
    standing || placeAnywhere(sized(object, area, scene), scene, random);
  return { x, y, width, height, flip: scene.flip };
}
