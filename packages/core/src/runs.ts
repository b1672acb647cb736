import { checkArrayType } from './checks.js';
import { allocate, heap, i32, i8x16, kernel, local, loop, loopWhile, v128 } from './simd/index.js';
import { when, withScratch, type Int, type Vector } from './simd/index.js';

const CHUNK_BYTES = 1 << 15;

/**
 * Lists each value of 2 ^ `shift` bytes that differs from the one before, counting from `first`,
 * once for each differing byte. Gives the end of the list, which may go on past `length`.
 */
const listChanges = kernel((list, values, length, shift, first) => {
  const next = local(i32.add(values, i32.shl(1, shift)));
  const differences = (at: Int, offset = 0): Vector =>
    i8x16.sub(v128.load(i32.add(values, at), offset), v128.load(i32.add(next, at), offset));
  loop(0, length, 64, (line) => {
    const any = [0, 16, 32, 48]
      .map((offset) => differences(line, offset))
      .reduce((a, b) => v128.or(a, b));
    when(v128.anyTrue(any), () => {
      for (const half of [0, 32]) {
        const [low, high] = [half, half + 16].map((offset) =>
          i8x16.bitmask(i8x16.ne(differences(line, offset), i8x16.splat(0))),
        );
        const changes = local(i32.or(low, i32.shl(high, 16)));
        loopWhile(changes, () => {
          const byte = i32.add(i32.add(line, half), i32.ctz(changes));
          i32.store(list, i32.add(first, i32.shrU(byte, shift)));
          list.set(i32.add(list, 4));
          changes.set(i32.and(changes, i32.sub(changes, 1)));
        });
      }
    });
  });
  return list;
});

/** Goes through the runs of an array a chunk at a time. */
class RunFinder {
  /** The first `count` are where runs begin, up to index `seen`. Some are repeated. */
  private starts = new Int32Array(16);
  private count = 0;
  private seen = 0;
  /** The starts before this one are at or before index `asked`. */
  private next = 0;
  private asked = 0;

  constructor(private readonly values: Uint8Array | Uint16Array | Int32Array) {}

  endOf(start: number): number {
    if (start < this.asked || start > this.seen) {
      this.count = 0;
      this.seen = start;
    }
    this.asked = start;
    for (;;) {
      for (; this.next < this.count; this.next++) {
        if (this.starts[this.next] > start) return this.starts[this.next];
      }
      if (this.seen >= this.values.length - 1) return this.values.length;
      withScratch(() => this.lookAhead());
    }
  }

  private lookAhead(): void {
    const { values, seen } = this;
    const size = values.BYTES_PER_ELEMENT;
    const length = Math.min(CHUNK_BYTES, size * (values.length - 1 - seen));
    const [chunk, list] = [allocate(length + size), allocate(4 * (length + 64))];
    heap().set(
      new Uint8Array(values.buffer, values.byteOffset + size * seen, length + size),
      chunk,
    );
    const end = listChanges(list, chunk, length, size >> 1, seen + 1);
    const found = new Int32Array(heap().buffer, list, (end - list) >> 2);
    if (found.length > this.starts.length) this.starts = new Int32Array(2 * found.length);
    this.starts.set(found);
    this.seen += length / size;
    this.next = 0;
    this.count = found.length;
    while (this.count > 0 && found[this.count - 1] > this.seen) this.count--;
  }
}

/**
 * A function that gives the index after the run of equal values that holds `start`. It looks ahead
 * with SIMD, so going through the flat regions of a label map in order costs little.
 */
export function runEnds(values: Uint8Array | Uint16Array | Int32Array): (start: number) => number {
  if (![1, 2, 4].includes(values.BYTES_PER_ELEMENT)) {
    checkArrayType("a map's data", values, 'Uint8Array', 'Uint16Array', 'Int32Array');
  }
  const finder = new RunFinder(values);
  return (start) => finder.endOf(start);
}
