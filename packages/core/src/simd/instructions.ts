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
  load8U: load('i32', [0x2d]),
  store: store<Int>([0x36]),
  store8: store<Int>([0x3a]),
  eqz: instruction<[Int], 'i32'>('i32', [0x45]),
  lt: scalar(0x48),
  le: scalar(0x4c),
  add: scalar(0x6a),
  sub: scalar(0x6b),
  mul: scalar(0x6c),
  and: scalar(0x71),
  or: scalar(0x72),
  shl: scalar(0x74),
  shrU: scalar(0x76),
  ctz: instruction<[Int], 'i32'>('i32', [0x68]),
  select: instruction<[ifTrue: Int, ifFalse: Int, condition: Int], 'i32'>('i32', [0x1b]),
};

/** Whole vectors. */
export const v128 = {
  load: load('v128', simd(0)),
  load8x8U: load('v128', simd(2)),
  load16Splat: load('v128', simd(8)),
  load32Splat: load('v128', simd(9)),
  store: store<Vector>(simd(11)),
  and: binary(78),
  or: binary(80),
  xor: binary(81),
  anyTrue: summary(83),
  bitselect: instruction<[ifSet: Vector, ifClear: Vector, mask: Vector], 'v128'>('v128', simd(82)),
};

/** Sixteen bytes. A comparison sets all bits of the lanes where it holds. */
export const i8x16 = {
  swizzle: binary(14),
  splat: splat(15),
  ne: binary(36),
  bitmask: summary(100),
  narrowI16x8S: binary(101),
  narrowI16x8U: binary(102),
  add: binary(110),
  sub: binary(113),
  minU: binary(119),
};

/** Eight 16-bit integers. */
export const i16x8 = {
  splat: splat(16),
  q15mulrSatS: binary(130),
  narrowI32x4S: binary(133),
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
  bitmask: summary(164),
  shrS: shift(172),
  sub: binary(177),
};

/** Four floats. */
export const f32x4 = {
  eq: binary(65),
  ne: binary(66),
  gt: binary(68),
  add: binary(228),
  sub: binary(229),
  mul: binary(230),
  pmax: binary(235),
};
