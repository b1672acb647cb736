import { InputError } from '@oodseg/core';
import type { ZodSafeParseResult, ZodType } from 'zod';
import { MAX_TEXT_BYTES } from './limits.js';
import { readBytes } from './platform.js';
import { reasonOf } from './reason.js';

/** A text file without its byte-order mark: UTF-8, or the marked UTF-16 that Windows tools write. */
export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path, MAX_TEXT_BYTES);
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${path} is not UTF-8 text: save it with that encoding.`);
  }
}

/** Without `abortEarly`, which its types leave out, zod lists the fault of every item of a long list. */
const UP_TO_FIRST_FAULT: object = { abortEarly: true };

function parse<Value>(
  value: unknown,
  schema: ZodType<Value>,
  name: string,
): ZodSafeParseResult<Value> {
  try {
    return schema.safeParse(value, UP_TO_FIRST_FAULT);
  } catch (cause) {
    // It still lists faults of some kinds, and too many of them overflow its stack.
    if (!(cause instanceof RangeError)) throw cause;
    throw new InputError(`${name} is wrong in too many places: check that it is the right file.`, {
      cause,
    });
  }
}

/** `value` as `schema` types it, or an error that names the file and the first field at fault. */
export function checkSchema<Value>(value: unknown, schema: ZodType<Value>, name: string): Value {
  const result = parse(value, schema, name);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = path.length > 0 ? JSON.stringify(path.join('.')) : 'the top level';
  throw new InputError(`${name} is wrong at ${field} (${reasonOf(message)}): correct it there.`);
}

/** A JSON file, checked against a zod schema. */
export async function readJson<Value>(path: string, schema: ZodType<Value>): Promise<Value> {
  const text = await readText(path);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON (${reasonOf(error)}): correct or replace it.`);
  }
  return checkSchema(value, schema, path);
}
