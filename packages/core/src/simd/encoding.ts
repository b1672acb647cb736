// WebAssembly's binary format, as far as a module of one function needs it.

/** The codes of the value types. */
const TYPES = { i32: 0x7f, v128: 0x7b } as const;

/** The name of a value type. */
export type Type = keyof typeof TYPES;

/** Signed LEB128. It also reads back as unsigned, for values that are not negative. */
export function leb(value: number): number[] {
  const [low, rest] = [value & 0x7f, value >> 7];
  return rest === (low & 0x40 ? -1 : 0) ? [low] : [low | 0x80, ...leb(rest)];
}

function sized(bytes: readonly number[]): number[] {
  return [...leb(bytes.length), ...bytes];
}

function list(items: readonly (readonly number[])[]): number[] {
  return [...leb(items.length), ...items.flat()];
}

function name(text: string): number[] {
  return sized(Array.from(text, (letter) => letter.charCodeAt(0)));
}

/** The types of one function's variables, and its instructions. */
export interface FunctionBody {
  readonly parameters: readonly Type[];
  readonly results: readonly Type[];
  readonly locals: readonly Type[];
  readonly code: readonly number[];
}

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const KIND = { function: 0, memory: 2 };
const SIGNATURE = 0x60;
const NO_LIMITS = [0, 0];

/** Closes a block, a loop or a function. */
export const END = 0x0b;

/** A module that imports `scratch.memory` and exports the function as `run`. */
export function encodeModule({ parameters, results, locals, code }: FunctionBody): BufferSource {
  const section = (id: number, only: number[]): number[] => [id, ...sized(list([only]))];
  const types = (names: readonly Type[]): number[] => list(names.map((type) => [TYPES[type]]));
  const declarations = list(locals.map((type) => [1, TYPES[type]]));
  return Uint8Array.from([
    ...HEADER,
    ...section(SECTION.types, [SIGNATURE, ...types(parameters), ...types(results)]),
    ...section(SECTION.imports, [...name('scratch'), ...name('memory'), KIND.memory, ...NO_LIMITS]),
    ...section(SECTION.functions, [0]),
    ...section(SECTION.exports, [...name('run'), KIND.function, 0]),
    ...section(SECTION.code, sized([...declarations, ...code, END])),
  ]);
}
