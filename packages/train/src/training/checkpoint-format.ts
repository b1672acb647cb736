// A checkpoint as bytes: a safetensors file whose metadata has a version and a checksum.
import { createHash } from 'node:crypto';
import { InputError, isInputError } from '@oodseg/core';
import { checkSchema, decodeSafetensors, encodeSafetensors, type NamedArrays } from '@oodseg/io';
import { z } from 'zod';
import type { Listing } from './listings.js';

/** The version of the checkpoints that are written, and the newest that is read. */
export const CHECKPOINT_VERSION = 2;
/** The one version that has no checksum. */
const UNCHECKED_VERSION = 1;

/** All that a run needs, besides its settings, to go on. */
export interface Checkpoint {
  /** The number of steps that it contains. */
  readonly step: number;
  /** The weights that started from pretrained values. */
  readonly pretrained: readonly string[];
  readonly classNames: readonly string[];
  /** Of the images that its batches were made from. A file need not have them. */
  readonly listings: readonly Listing[];
  readonly tensors: NamedArrays;
}

const whole = z.string().regex(/^\d+$/).transform(Number);
const lines = z.string().transform((text) => text.split('\n'));
const versionSchema = z.object({ formatVersion: whole });
const listingLines = z
  .string()
  .default('')
  .transform((text) =>
    Array.from(text.matchAll(/^(\d+) (\w+)$/gm), ([, count, digest]) => ({
      count: Number(count),
      digest,
    })),
  );
const metadataSchema = z.object({
  step: whole,
  pretrained: lines,
  classNames: lines,
  listings: listingLines,
});

function checksumOf(metadata: Record<string, string>, tensors: NamedArrays): string {
  const hash = createHash('sha256').update(JSON.stringify(metadata));
  for (const [name, { shape, data }] of tensors) {
    hash.update(JSON.stringify([name, shape])).update(data);
  }
  return hash.digest('hex');
}

export function encodeCheckpoint({
  step,
  pretrained,
  classNames,
  listings,
  tensors,
}: Checkpoint): Uint8Array {
  const metadata = {
    formatVersion: String(CHECKPOINT_VERSION),
    step: String(step),
    pretrained: pretrained.join('\n'),
    classNames: classNames.join('\n'),
    listings: listings.map(({ count, digest }) => `${count} ${digest}`).join('\n'),
  };
  return encodeSafetensors(tensors, { ...metadata, checksum: checksumOf(metadata, tensors) });
}

function unlessMalformed<Value>(parse: () => Value): Value | undefined {
  try {
    return parse();
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** The checkpoint in `bytes`, or undefined if they are damaged. A newer version is refused. */
export function decodeCheckpoint(bytes: Uint8Array, path: string): Checkpoint | undefined {
  const file = unlessMalformed(() => decodeSafetensors(bytes, path));
  const version = versionSchema.safeParse(file?.metadata).data?.formatVersion;
  if (!file || version === undefined) return undefined;
  if (version > CHECKPOINT_VERSION) {
    throw new InputError(
      `${path} has format version ${version}, and this release reads up to ${CHECKPOINT_VERSION}: upgrade @oodseg/train.`,
    );
  }
  const { checksum, ...metadata } = file.metadata;
  const expected = version === UNCHECKED_VERSION ? undefined : checksumOf(metadata, file.tensors);
  if (checksum !== expected) return undefined;
  return { ...checkSchema(metadata, metadataSchema, path), tensors: file.tensors };
}
