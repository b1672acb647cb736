// Where pictures come from: files, the camera's frames and the scene generator.
import { formatSize, InputError, Random, scaledSize } from '@oodseg/core';
import type { RgbImage, Size } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets/scenes';

/** Pixels to show and analyse. */
export interface Picture {
  readonly image: RgbImage;
  readonly caption: string;
}

/** The model sees less than this, and the slider must redraw it at once. */
const LONGEST_SIDE = 1024;
const MAX_MEGABYTES = 50;
const MAX_MEGAPIXELS = 120;
/** Attention's memory grows with the square of the longer side. */
const MAX_ASPECT = 4;
const SCENE_SIZE = { width: 960, height: 576 };

function pixelsOf(source: CanvasImageSource, size: Size): RgbImage {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(size.width, size.height));
  const { width, height } = scaledSize(size, scale);
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  const rgba = context.getImageData(0, 0, width, height).data;
  const data = new Uint8Array(3 * width * height);
  for (let at = 0; at < data.length; at++) data[at] = rgba[at + Math.floor(at / 3)];
  return { width, height, data };
}

/** An image element knows its upright size from the file's header, before it decodes a pixel. */
function openPhoto(file: File): Promise<HTMLImageElement> {
  const photo = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    const message = `${file.name} is not a photo that this browser can read: choose a JPEG, PNG or WebP file.`;
    photo.onload = () => resolve(photo);
    photo.onerror = () => reject(new InputError(message));
    photo.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(photo.src));
}

/** The photo in `file`, turned upright by its EXIF orientation and shrunk. */
export async function photoPicture(file: File): Promise<Picture> {
  const { name } = file;
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new InputError(
      `${name} is ${Math.ceil(file.size / 1e6)} MB, over the limit of ${MAX_MEGABYTES} MB: choose a smaller photo.`,
    );
  }
  const photo = await openPhoto(file);
  const { width, height } = photo;
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new InputError(
      `${name} is ${formatSize(photo)}, over the limit of ${MAX_MEGAPIXELS} megapixels: scale it down.`,
    );
  }
  if (!(Math.max(width / height, height / width) <= MAX_ASPECT)) {
    throw new InputError(
      `${name} is ${formatSize(photo)}, with one side over ${MAX_ASPECT} times the other: crop it.`,
    );
  }
  return { image: pixelsOf(photo, photo), caption: `${name}, ${formatSize(photo)}` };
}

/** The frame that `video` shows now. */
export function framePicture(video: HTMLVideoElement): Picture {
  return {
    image: pixelsOf(video, { width: video.videoWidth, height: video.videoHeight }),
    caption: 'The latest frame that was analysed. Frames that come in the meantime are dropped.',
  };
}

/** A drawn street with unknown things on it. */
export function scenePicture(seed: number): Picture {
  return {
    image: generateScene({ random: new Random(seed), size: SCENE_SIZE, unknowns: true }).image,
    caption:
      'A generated scene. The model was trained on photos of real streets and often misreads drawings, so choose, drop or paste a photo.',
  };
}
