// The instructions that kernels use, under the names of the WebAssembly specification. Relaxed SIMD
// is left out, since its results vary with the processor.
import { leb, type Type } from './encoding.js';
import { codeOf, emit, type Int, type Value, type Vector } from './values.js';

type Operands = readonly (Value | number)[];
type Instruction<From extends Operands, To extends Type> = (...operands: From) => Value<To>;
/** `offset` is a constant that is added to the address. */
type Load<To extends Type> = (address: Int, offset?: number) => Value<To>;
type Store<From> = (address: Int, value: From, offset?: number) => void;

const UNALIGNED = 0;

function simd(opcode: number): number[] {
  return [0xfd, ...leb(opcode)];
}

function instruction<From extends Operands, To extends Type>(
  type: To,
  opcode: number[],
): Instruction<From, To> {
  return (...operands) => ({ type, code: [...codeOf(...operands), ...opcode] });
}

function load<To extends Type>(type: To, opcode: number[]): Load<To> {
  return (address, offset = 0) =>
    instruction(type, [...opcode, UNALIGNED, ...leb(offset)])(address);
}

function store<From extends Value | number>(opcode: number[]): Store<From> {
  return (address, value, offset = 0) =>
    emit(...codeOf(address, value), ...opcode, UNALIGNED, ...leb(offset));
}

const scalar = (opcode: number): Instruction<[Int, Int], 'i32'> => instruction('i32', [opcode]);
const splat = (opcode: number): Instruction<[Int], 'v128'> => instruction('v128', simd(opcode));
const unary = (opcode: number): Instruction<[Vector], 'v128'> => instruction('v128', simd(opcode));
const binary = (opcode: number): Instruction<[Vector, Vector], 'v128'> =>
  instruction('v128', simd(opcode));
const shift = (opcode: number): Instruction<[Vector, Int], 'v128'> =>
  instruction('v128', simd(opcode));
const summary = (opcode: number): Instruction<[Vector], 'i32'> => instruction('i32', simd(opcode));

/** Integers and addresses. Comparisons are signed, and give 0 or 1. */
export const i32 = {
  load: load('i32', [0x28]),
  store: store<Int>([0x36]),
  lt: scalar(0x48),
  add: scalar(0x6a),
  mul: scalar(0x6c),
};

/** Whole vectors. */
export const v128 = {
  load: load('v128', simd(0)),
  load8x8U: load('v128', simd(2)),
  load16Splat: load('v128', simd(8)),
  load32Splat: load('v128', simd(9)),
  store: store<Vector>(simd(11)),
  bitselect: instruction<[ifSet: Vector, ifClear: Vector, mask: Vector], 'v128'>('v128', simd(82)),
};

/** Sixteen bytes. */
export const i8x16 = {
  swizzle: binary(14),
  narrowI16x8U: binary(102),
};

/** Eight 16-bit integers. */
export const i16x8 = {
  splat: splat(16),
  q15mulrSatS: binary(130),
  extendLowI8x16U: unary(137),
  extendHighI8x16U: unary(138),
  shl: shift(139),
  shrS: shift(140),
  shrU: shift(141),
  add: binary(142),
  addSatS: binary(143),
  mul: binary(149),
};

/** Four 32-bit integers. */
export const i32x4 = {
  splat: splat(17),
};

/** Four floats. A comparison sets all bits of the lanes where it holds. */
export const f32x4 = {
  eq: binary(65),
  add: binary(228),
  sub: binary(229),
  mul: binary(230),
};
