import { InputError, sameSize, type Box, type Size } from '@oodseg/core';
import { checkSchema, readBytes, readPhotoHeader, reasonOf } from '@oodseg/io';
import { z } from 'zod';
import { isSideways, turnBox } from './orientation.js';

const MAX_XML_BYTES = 16 * 2 ** 20;

const number = z.coerce.number();
const annotationSchema = z.object({
  annotation: z.object({
    size: z.object({ width: number, height: number }).optional(),
    object: z
      .array(
        z.object({ bndbox: z.object({ xmin: number, ymin: number, xmax: number, ymax: number }) }),
      )
      .default([]),
  }),
});

async function readXml(path: string): Promise<unknown> {
  const { XMLParser } = await import('fast-xml-parser');
  // Only numbers are wanted, so names in another encoding do no harm.
  const text = new TextDecoder().decode(await readBytes(path, MAX_XML_BYTES));
  const parser = new XMLParser({ processEntities: false, isArray: (tag) => tag === 'object' });
  try {
    return parser.parse(text, true);
  } catch (error) {
    // The parser appends `:line:column`.
    const reason = reasonOf(error).replace(/\.?:(\d+):\w+$/, ', line $1');
    throw new InputError(`${path} is not valid XML (${reason}): correct or remove it.`);
  }
}

type Annotation = z.infer<typeof annotationSchema>['annotation'];

/** The first box that is not empty, rescaled from the stated size to `image` and clamped. */
function firstBox({ size, object }: Annotation, image: Size): Box | undefined {
  const edge = (value: number, side: keyof Size): number => {
    const scaled = (value * image[side]) / (size?.[side] || image[side]);
    return Math.min(Math.max(Math.round(scaled), 0), image[side]);
  };
  return object
    .filter(({ bndbox }) => bndbox.xmax > bndbox.xmin && bndbox.ymax > bndbox.ymin)
    .map(({ bndbox: { xmin, ymin, xmax, ymax } }) => {
      // VOC counts pixels from 1 and includes both ends.
      const [x, y] = [edge(xmin - 1, 'width'), edge(ymin - 1, 'height')];
      return { x, y, width: edge(xmax, 'width') - x, height: edge(ymax, 'height') - y };
    })
    .find(({ width, height }) => width > 0 && height > 0);
}

/** The first box of a Pascal VOC or ImageNet annotation, in the upright pixels `image` of `photo`. */
export async function readBox(path: string, photo: string, image: Size): Promise<Box | undefined> {
  const { annotation } = checkSchema(await readXml(path), annotationSchema, path);
  const stored = { width: image.height, height: image.width };
  if (annotation.size && sameSize(annotation.size, stored) && !sameSize(image, stored)) {
    const { orientation } = await readPhotoHeader(photo);
    const box = firstBox(annotation, stored);
    if (isSideways(orientation)) return box && turnBox(box, stored, orientation);
  }
  return firstBox(annotation, image);
}
