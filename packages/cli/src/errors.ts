import { inspect } from 'node:util';
import { isInputError } from '@oodseg/core';

/** Joins lines and drops control characters, which a file name could otherwise send to the terminal. */
export function oneLine(text: string): string {
  return text.trim().replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ');
}

/** What the user sees of a failure: one line, or everything when `OODSEG_DEBUG` is set. */
export function describeError(error: unknown): string {
  if (process.env.OODSEG_DEBUG) return inspect(error);
  const line = `error: ${oneLine(error instanceof Error ? error.message : String(error))}`;
  return isInputError(error) ? line : `${line} (set OODSEG_DEBUG=1 for the stack trace)`;
}
