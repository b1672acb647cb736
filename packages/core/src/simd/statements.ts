// Variables, branches and loops.
import { END, leb, type Type } from './encoding.js';
import { i32 } from './instructions.js';
import { codeOf, draft, emit, type Int, type Value } from './values.js';

const OP = { loop: 0x03, if: 0x04, else: 0x05, branchIf: 0x0d, get: 0x20, set: 0x21 };
const NO_RESULT = 0x40;
const MOST_UNROLLED = 4;

/** A value that can be assigned. */
export interface Variable<T extends Type> extends Value<T> {
  set(value: T extends 'i32' ? Int : Value<T>): void;
}

/** A further variable of the function. */
export function declare<T extends Type>(type: T): Variable<T> {
  const index = leb(draft.variables.push(type) - 1);
  return { type, code: [OP.get, ...index], set: (to) => emit(...codeOf(to), OP.set, ...index) };
}

/** A variable that starts as `value`. */
export function local(value: Int): Variable<'i32'>;
export function local<T extends Type>(value: Value<T>): Variable<T>;
export function local(value: Value | number): Value {
  const variable = declare<Type>(typeof value === 'number' ? 'i32' : value.type);
  variable.set(value);
  return variable;
}

/** `if (condition) body; else otherwise`. */
export function when(condition: Int, body: () => void, otherwise?: () => void): void {
  emit(...codeOf(condition), OP.if, NO_RESULT);
  body();
  if (otherwise) emit(OP.else);
  otherwise?.();
  emit(END);
}

/** `while (condition) body`. */
export function loopWhile(condition: Int, body: () => void): void {
  when(condition, () => {
    emit(OP.loop, NO_RESULT);
    body();
    emit(...codeOf(condition), OP.branchIf, 0, END);
  });
}

/** `for (at = start; at < end; at += step) body`. A few turns between numbers are written out. */
export function loop(start: Int, end: Int, step: number, body: (at: Int) => void): void {
  if (typeof start === 'number' && typeof end === 'number' && end - start <= MOST_UNROLLED * step) {
    for (let at = start; at < end; at += step) body(at);
    return;
  }
  const [at, limit] = [local(start), local(end)];
  loopWhile(i32.lt(at, limit), () => {
    body(at);
    at.set(i32.add(at, step));
  });
}
