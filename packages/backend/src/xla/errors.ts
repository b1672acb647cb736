/** XLA's own message for a failed allocation runs to many lines. Other errors pass unchanged. */
export function explain(error: unknown): unknown {
  if (!(error instanceof Error) || !/out of memory|failed to allocate/i.test(error.message)) {
    return error;
  }
  const amount = /allocat\w+ (?:request for )?([\d.]+ ?(?:[KMGT]i?B|bytes))/i.exec(
    error.message,
  )?.[1];
  const message = `The GPU ran out of memory${amount ? ` when asked for ${amount}` : ''}: use a smaller batch size or smaller images.`;
  // The name marks a fault that the caller can mend, which the command line shows as one line.
  return Object.assign(new Error(message, { cause: error }), { name: 'InputError' });
}

/** Calls `work`, explaining what it throws. */
export function explained<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explain(error);
  }
}
