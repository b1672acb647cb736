import { InputError, type Box, type Size } from '@oodseg/core';
import { checkSchema, readBytes, reasonOf } from '@oodseg/io';
import { z } from 'zod';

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
    throw new InputError(`${path} is not valid XML (${reasonOf(error)}): correct or remove it.`);
  }
}

/**
 * The objects' boxes in a Pascal VOC or ImageNet annotation, for an image of size `image`. They are
 * rescaled if the file states another size, and clamped; empty ones are left out.
 */
export async function readBoxes(path: string, image: Size): Promise<Box[]> {
  const { size, object } = checkSchema(await readXml(path), annotationSchema, path).annotation;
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
    .filter(({ width, height }) => width > 0 && height > 0);
}
