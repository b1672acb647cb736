import { randomUUID } from 'node:crypto';
import { openSync, readvSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, type LabelMap, type ScoreMap } from '@oodseg/core';
import { reasonOf } from '@oodseg/io';

/** What the component metrics need of one image. */
export interface ScoredPixels {
  readonly scores: ScoreMap;
  readonly labels: LabelMap;
}

/** It has no name, so the system frees it when the thread ends, however that happens. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `oodseg-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

/** Keeps images on disk until the second pass. */
export class Spool {
  private file: number | undefined;
  private length = 0;

  /** Stores an image, and returns the function that reads it back. */
  keep({ scores, labels }: ScoredPixels): () => ScoredPixels {
    const { width, height } = labels;
    const [file, position] = [this.append(scores.data, labels.data), this.length];
    this.length += scores.data.byteLength + labels.data.byteLength;
    return () => {
      const arrays = [new Float32Array(width * height), new Uint8Array(width * height)] as const;
      readvSync(file, arrays, position);
      return {
        scores: { width, height, data: arrays[0] },
        labels: { width, height, data: arrays[1] },
      };
    };
  }

  private append(...arrays: NodeJS.ArrayBufferView[]): number {
    try {
      this.file ??= openNamelessFile();
      for (const array of arrays) writeFileSync(this.file, array);
      return this.file;
    } catch (error) {
      throw new InputError(
        `Cannot keep the outlier scores in ${tmpdir()} (${reasonOf(error)}): ` +
          'set TMPDIR to a folder with room for five bytes a pixel.',
      );
    }
  }
}
