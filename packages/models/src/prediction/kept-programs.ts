import type { Size } from '@oodseg/core';
import type { Program } from './program.js';

/** Each program holds its own working memory, and about two copies of the weights. */
const BYTES_PER_PIXEL = 1024;
const WEIGHT_COPIES = 2;
const MOST_BYTES = 2 ** 32;
/** Upright and wide photos of one camera may come in turns, however large they are. */
const FEWEST = 2;
/** Each also has threads of its own. */
const MOST = 12;

/** The programs of the latest shapes: as many as fit in about 4 GB. */
export class KeptPrograms {
  /** In order of last use. */
  private readonly kept = new Map<string, { program: Program; bytes: number }>();

  constructor(private readonly weightBytes: number) {}

  /** The program of this key, from `compile` if it is not kept. Older ones make room for it. */
  use(key: string, { width, height }: Size, compile: () => Program): Program {
    const bytes = width * height * BYTES_PER_PIXEL + WEIGHT_COPIES * this.weightBytes;
    const entry = this.kept.get(key) ?? { program: compile(), bytes };
    this.kept.delete(key);
    this.kept.set(key, entry);
    for (const [oldest, { program }] of this.kept) {
      if (!this.isOverfull()) break;
      program.dispose();
      this.kept.delete(oldest);
    }
    return entry.program;
  }

  holds(key: string, program: Program): boolean {
    return this.kept.get(key)?.program === program;
  }

  /** Frees all of them. */
  clear(): void {
    for (const { program } of this.kept.values()) program.dispose();
    this.kept.clear();
  }

  private isOverfull(): boolean {
    const total = [...this.kept.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    return this.kept.size > (total > MOST_BYTES ? FEWEST : MOST);
  }
}
