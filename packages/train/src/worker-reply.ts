// What a worker thread sends back. An error loses its class on the way, so an `InputError` goes as text.
import { InputError, isInputError } from '@oodseg/core';

/** The result of a task, or the message of its `InputError`. */
export type Reply<Value> = { value: Value } | { inputError: string };

/** In the worker: runs `work`. Any other error is thrown on. */
export async function replyTo<Value>(work: () => Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (isInputError(error)) return { inputError: error.message };
    throw error;
  }
}

/** In the caller: the result, or its `InputError` thrown again. */
export function valueOf<Value>(reply: Reply<Value>): Value {
  if ('inputError' in reply) throw new InputError(reply.inputError);
  return reply.value;
}
