const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** The finaliser of MurmurHash3: every input bit affects every output bit. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/**
 * A seeded random stream (the sfc32 generator). Its numbers depend on its keys alone:
 * `new Random(seed, 'sample', 12)` gives the same ones in every thread and process.
 */
export class Random {
  private readonly keys: readonly (number | string)[];
  private a = 1;
  private b = 2;
  private c = 3;
  private counter = 4;

  constructor(...keys: readonly (number | string)[]) {
    this.keys = keys;
    const text = JSON.stringify(keys);
    for (let at = 0; at < text.length; at++) {
      const letter = text.charCodeAt(at);
      this.a = scramble((this.a + letter) | 0);
      this.b = scramble((this.b + letter + GOLDEN_RATIO) | 0);
      this.c = scramble((this.c + letter + Math.imul(2, GOLDEN_RATIO)) | 0);
      this.counter = scramble((this.counter + letter + Math.imul(3, GOLDEN_RATIO)) | 0);
    }
  }

  /** An independent stream, unaffected by how much of this one has been drawn. */
  fork(...keys: readonly (number | string)[]): Random {
    return new Random(...this.keys, ...keys);
  }

  /** Uniform in [low, high). */
  uniform(low = 0, high = 1): number {
    const { a, b, c, counter } = this;
    const word = (a + b + counter) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    this.counter = (counter + 1) | 0;
    return low + ((high - low) * (word >>> 0)) / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  integer(count: number): number {
    return Math.floor(this.uniform(0, count));
  }

  chance(probability: number): boolean {
    return this.uniform() < probability;
  }

  normal(mean = 0, deviation = 1): number {
    const radius = Math.sqrt(-2 * Math.log(1 - this.uniform()));
    return mean + deviation * radius * Math.cos(this.uniform(0, 2 * Math.PI));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(items.length)];
  }

  /** The numbers 0 to `count - 1` in random order. */
  permutation(count: number): Int32Array {
    const order = new Int32Array(count);
    for (let next = 0; next < count; next++) {
      const slot = this.integer(next + 1);
      order[next] = order[slot];
      order[slot] = next;
    }
    return order;
  }
}
