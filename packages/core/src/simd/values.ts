// Expressions, and the statements of the function that is being written.
import { leb, type Type } from './encoding.js';

/** An expression. It is evaluated anew wherever it is used, unless `local` holds it. */
export interface Value<T extends Type = Type> {
  readonly type: T;
  readonly code: readonly number[];
}

/** A 32-bit integer or an address. */
export type Int = Value<'i32'> | number;

/** Sixteen bytes, whose lanes each instruction reads in its own way. */
export type Vector = Value<'v128'>;

const I32_CONST = 0x41;

/** The instructions that leave `operands` on the stack. */
export function codeOf(...operands: readonly (Value | number)[]): number[] {
  return operands.flatMap((operand) =>
    typeof operand === 'number' ? [I32_CONST, ...leb(operand)] : operand.code,
  );
}

/** The function that is being written: the types of all its variables, and its code so far. */
export const draft = { variables: [] as Type[], code: [] as number[] };

/** Appends instructions to the function. */
export function emit(...code: readonly number[]): void {
  draft.code.push(...code);
}
