// The memory that kernels see. Data is copied in and out, a cache's worth at a time.

const PAGE = 65536;
/** Pages cost nothing until they are touched, whereas growing slows every typed array in V8. */
const FIRST_PAGES = 1024;
const CACHE_LINE = 64;

let memory: WebAssembly.Memory | undefined;
let bytes = new Uint8Array();
let top = 0;
/** For `temporary`. It lies outside the kernels' memory, so that growing that leaves its arrays alone. */
let arena = new ArrayBuffer(0);
let arenaTop = 0;

/** The memory of this thread's kernels. */
export function scratchMemory(): WebAssembly.Memory {
  return (memory ??= new WebAssembly.Memory({ initial: FIRST_PAGES }));
}

/** Runs `work`, and then frees all that it allocated. */
export function withScratch<Result>(work: () => Result): Result {
  const before = top;
  const arenaBefore = arenaTop;
  try {
    return work();
  } finally {
    top = before;
    arenaTop = arenaBefore;
  }
}

/** The address of `length` bytes of any content. A kernel may run 64 bytes past their end. */
export function allocate(length: number): number {
  const address = top;
  top += CACHE_LINE * (Math.ceil(length / CACHE_LINE) + 1);
  if (top > bytes.length) {
    const lacking = top - scratchMemory().buffer.byteLength;
    if (lacking > 0) scratchMemory().grow(Math.ceil(lacking / PAGE));
    bytes = new Uint8Array(scratchMemory().buffer);
  }
  return address;
}

/** A kind of typed array. */
interface ArrayType<Values> {
  new (buffer: ArrayBuffer, start: number, length: number): Values;
  readonly BYTES_PER_ELEMENT: number;
}

/** An array of any content that lasts until its `withScratch` ends. A new one costs far more. */
export function temporary<Values>(Type: ArrayType<Values>, length: number): Values {
  const start = arenaTop;
  arenaTop += 8 * Math.ceil((length * Type.BYTES_PER_ELEMENT) / 8);
  if (arenaTop > arena.byteLength) arena = new ArrayBuffer(2 * arenaTop);
  return new Type(arena, start, length);
}

/** All of the memory. The view holds until the next `allocate`. */
export function heap(): Uint8Array<ArrayBuffer> {
  return bytes;
}

/** The bytes of a typed array, without a copy. */
export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** The address of a copy of `values`. */
export function upload(values: ArrayBufferView): number {
  const address = allocate(values.byteLength);
  bytes.set(bytesOf(values), address);
  return address;
}
