import * as tf from '@tensorflow/tfjs-core';
import { jit } from '@oodseg/backend';
import { drawImage, scaledSize, type RgbImage, type Size } from '@oodseg/core';
import { resizeLogits } from '@oodseg/heads';
import { marginOf } from './margin.js';
import { certaintyOf, type Program, type ProgramOutputs } from './program.js';
import { mapValues } from './scored-image.js';
import { mirrorPad, wholeStrides } from './shapes.js';
import type { ViewOptions } from './view-options.js';

/** One look at an image. */
export interface View {
  readonly scale: number;
  readonly flip: boolean;
}

/** What is averaged over the views. */
type Maps = {
  readonly scores: Record<string, tf.Tensor>;
  /** `probabilities`, and `strength` if the recipe has one. */
  readonly belief: Record<string, tf.Tensor>;
};

/** Whether a view is the image as it is. */
export const isPlain = ({ scale, flip }: View): boolean => scale === 1 && !flip;

/** The views that the options ask for. */
export function viewsOf({ scales = [1], flip = false }: ViewOptions): View[] {
  return scales.flatMap((scale) =>
    (flip ? [false, true] : [false]).map((flip) => ({ scale, flip })),
  );
}

function changed(
  maps: Maps,
  change: (map: tf.Tensor, part: keyof Maps, name: string) => tf.Tensor,
): Maps {
  return {
    scores: mapValues(maps.scores, (map, name) => change(map, 'scores', name)),
    belief: mapValues(maps.belief, (map, name) => change(map, 'belief', name)),
  };
}

function mapsOf({ scores, probabilities, strength }: Omit<ProgramOutputs, 'classes'>): Maps {
  return {
    scores,
    belief: { ...(probabilities && { probabilities }), ...(strength && { strength }) },
  };
}

/** A view's map, whose top left `size` shows the image, laid over the image of this `shape`. */
function laidOver(map: tf.Tensor, size: Size, flip: boolean, shape: Size): tf.Tensor {
  const channels = map.rank === 4 ? map : tf.expandDims(map, 3);
  const shown = tf.slice(channels as tf.Tensor4D, [0, 0, 0, 0], [1, size.height, size.width, -1]);
  const resized = resizeLogits(flip ? tf.reverse(shown, 2) : shown, shape);
  return map.rank === 4 ? resized : tf.squeeze(resized, [3]);
}

function runView(
  program: Program,
  padded: RgbImage,
  { scale, flip }: View,
): ReturnType<Program['run']> {
  const { width, height } = scaledSize(padded, scale);
  const image = { width, height, data: new Uint8Array(width * height * 3) };
  drawImage(image, padded, { x: 0, y: 0, width, height, flip });
  return program.run(image, { width: wholeStrides(width), height: wholeStrides(height) });
}

/**
 * The means over `views` of the scores, the strength and the class probabilities, from which come
 * the classes, confidence, entropy and margin. The views are of the padded image, so their shapes
 * follow from its shape alone. The sums stay on the device.
 *
 * @param bare Gives `probabilities` and the scores.
 * @param full Also gives instances, depth or features. It sees only the image as it is, because
 *   those change their meaning with its size and direction.
 */
export function averagedProgram(
  { bare, full }: { bare: Program; full?: Program },
  views: readonly View[],
  wanted: { readonly confidence: boolean; readonly margin: boolean },
): Program {
  const add = jit((maps: Maps, sums: Maps | undefined, { scale, flip }: View, shape: Size) =>
    changed(maps, (map, part, name) => {
      const laid = laidOver(map, scaledSize(shape, scale), flip, shape);
      return sums ? tf.add(sums[part][name], laid) : laid;
    }),
  );
  const finish = jit((sums: Maps): ProgramOutputs => {
    const { scores, belief } =
      views.length > 1 ? changed(sums, (sum) => tf.div(sum, views.length)) : sums;
    const probabilities = belief.probabilities as tf.Tensor4D;
    const classes = tf.argMax(probabilities, 3);
    return {
      classes,
      scores,
      ...(wanted.confidence && certaintyOf(probabilities, belief.strength)),
      ...(wanted.margin && { margin: marginOf(probabilities, classes) }),
    };
  });
  const others = views.filter((view) => !isPlain(view));
  const countsPlain = others.length < views.length;

  async function run(image: RgbImage, shape: Size): Promise<ProgramOutputs> {
    let sums: Maps | undefined;
    let heads: Partial<ProgramOutputs> = {};
    try {
      if (full || countsPlain) {
        const { classes, scores, probabilities, strength, ...rest } = await (full ?? bare).run(
          image,
          shape,
        );
        const maps = mapsOf({ scores, probabilities, strength });
        [heads, sums] = [rest, countsPlain ? maps : undefined];
        tf.dispose(countsPlain ? classes : [classes, maps]);
      }
      const padded = mirrorPad(image, shape);
      for (const view of others) {
        const [before, outputs] = [sums, await runView(bare, padded, view)];
        sums = add(mapsOf(outputs), before, view, shape);
        tf.dispose([before, outputs]);
      }
      return { ...heads, ...finish(sums as Maps) };
    } catch (error) {
      tf.dispose(heads);
      throw error;
    } finally {
      tf.dispose(sums);
    }
  }

  return { run, dispose: () => [bare, full, add, finish].forEach((one) => one?.dispose()) };
}
