const ASKED_FOR = /allocat\w+ (?:request for )?([\d.]+ ?(?:[KMGT]i?B|bytes))/i;

function adviceFor(message: string): string | undefined {
  if (/out of memory|failed to allocate/i.test(message)) {
    const amount = ASKED_FOR.exec(message)?.[1];
    return `The GPU ran out of memory${amount ? ` when asked for ${amount}` : ''}: use a smaller batch size or smaller images.`;
  }
  if (/no dnn support|dnn library initialization/i.test(message)) {
    return 'cuDNN did not start, because it is missing, too old or short of GPU memory: set TF_CPP_MIN_LOG_LEVEL=1 to see which.';
  }
  return undefined;
}

/** Turns the failures that a user can mend into one line that says how. Others pass unchanged. */
export function explain(error: unknown): unknown {
  const advice = error instanceof Error && adviceFor(error.message);
  // The name tells the command line to show the message alone.
  return advice
    ? Object.assign(new Error(advice, { cause: error }), { name: 'InputError' })
    : error;
}

/** Calls `work`, explaining what it throws. */
export function explained<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explain(error);
  }
}
