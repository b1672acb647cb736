import { InputError } from './errors.js';
import { formatSize, type Box, type PartialImage, type PixelMap } from './maps.js';

/** Refuses an option that is not a whole number from `least` up to `most`. */
export function checkWhole(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isSafeInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? least : `${least} to ${most}`;
  throw new InputError(`${name} is ${value}: give a whole number from ${range}.`);
}

/** Such as `Float32Array`, also for one of another realm. A canvas's clamped bytes are `Uint8Array`. */
export function arrayTypeOf(values: ArrayLike<number>): string {
  return Object.prototype.toString.call(values).slice('[object '.length, -1).replace('Clamped', '');
}

/** Refuses an array of none of these types. Code that reads its bytes would give nonsense. */
export function checkArrayType(what: string, values: ArrayLike<number>, ...types: string[]): void {
  const type = arrayTypeOf(values);
  if (types.includes(type)) return;
  throw new InputError(`The type of ${what} is ${type}: pass ${types.join(' or ')}.`);
}

/** Refuses a map that is empty, or has other than `channels` values of `type` for each held pixel. */
export function checkMap(
  what: string,
  map: PixelMap<ArrayLike<number>> & { readonly held?: Box },
  type: string,
  channels = 1,
): void {
  checkArrayType(`${what}'s data`, map.data, type);
  const size = map.held ?? map;
  if (map.data.length > 0 && map.data.length === channels * size.width * size.height) return;
  const each = channels === 3 ? '3 values each (RGB, no alpha)' : '1 value each';
  throw new InputError(
    `There are ${map.data.length} values in ${what} of ${formatSize(size)}: pass at least one pixel, as ${each}.`,
  );
}

/** Refuses what is no RGB image, such as the RGBA pixels of a canvas. */
export function checkRgb(image: PartialImage): void {
  checkMap('an image', image, 'Uint8Array', 3);
}
