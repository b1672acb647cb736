import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import { readJson } from '@oodseg/io';
import { z } from 'zod';
import type { Grading } from './dataset.js';
import { keyOf } from './folders.js';
import type { Frame } from './layouts/layout.js';

const gradingsSchema = z.record(
  z.string(),
  z.strictObject({
    negative: z.boolean().default(false),
    hazards: z.record(z.string(), z.enum(['none', 'low', 'high'])).default({}),
  }),
);

/** The grades in `dir`'s `hazards.json`, if it has one, in the order of `frames`. */
export async function readGradings(
  dir: string,
  frames: readonly Frame[],
): Promise<Grading[] | undefined> {
  const path = join(dir, 'hazards.json');
  if (!existsSync(path)) return undefined;
  const entries = Object.entries(await readJson(path, gradingsSchema));
  const byStem = new Map(entries.map(([stem, entry]) => [keyOf(stem), entry]));
  return frames.map(({ stem }) => {
    const entry = byStem.get(keyOf(stem));
    if (entry) return { isNegative: entry.negative, hazards: entry.hazards };
    throw new InputError(
      `${path} does not grade ${JSON.stringify(stem)}: add it, as {} if it has no hazards.`,
    );
  });
}
