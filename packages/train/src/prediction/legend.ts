// `oodseg score` loads this file, so it must not import @oodseg/models.
import { checkSchema, joinChunks, splitChunks } from '@oodseg/io';
import { z } from 'zod';

/** What the numbers in a prediction mean. `STEM.classes.png` carries it as a text chunk. */
export interface Legend {
  /** The name of each class index. */
  readonly classes: readonly string[];
  /** A pixel whose score is above this is an outlier. Not every score has one. */
  readonly outlierThreshold?: number;
  /** Whether the model has a trained instance head. Without one, its instances are all outliers. */
  readonly findsKnownObjects?: boolean;
}

const legendSchema = z.object({
  classes: z.array(z.string()),
  outlierThreshold: z.number().optional(),
  findsKnownObjects: z.boolean().optional(),
});

/** The keyword of an iTXt chunk, then its empty compression and language fields. */
const PREFIX = 'oodseg\0\0\0\0\0';

/** The PNG file `png` with `legend` in it. */
export function withLegend(png: Uint8Array, legend: Legend): Uint8Array {
  const [header, ...rest] = splitChunks(png);
  const data = new TextEncoder().encode(PREFIX + JSON.stringify(legend));
  return joinChunks([header, { type: 'iTXt', data }, ...rest]);
}

/** The legend in a PNG file, if `oodseg predict` wrote it. `name` is for error messages. */
export function legendIn(png: Uint8Array, name: string): Legend | undefined {
  const text = splitChunks(png)
    .flatMap(({ type, data }) => (type === 'iTXt' ? new TextDecoder().decode(data) : []))
    .find((chunk) => chunk.startsWith(PREFIX));
  if (text === undefined) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text.slice(PREFIX.length));
  } catch {
    // The schema refuses what is missing, and names the file.
  }
  return checkSchema(value, legendSchema, `The oodseg text in ${name}`);
}
