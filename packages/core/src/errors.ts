/**
 * A fault in what the caller supplied: a file, a flag or an option. The message is one line that
 * names it, the cause and the remedy, so it can be shown without a stack trace.
 */
export class InputError extends Error {
  override name = 'InputError';
}

/** Also recognises an error that came from a worker thread or another copy of this package. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}

/** The entry of `registry` called `name`, or an error that lists the names there are. */
export function lookUp<Entry>(
  kind: string,
  registry: Readonly<Record<string, Entry>>,
  name: string,
): Entry {
  if (Object.hasOwn(registry, name)) return registry[name];
  const known = Object.keys(registry).join(', ');
  throw new InputError(`Unknown ${kind} ${JSON.stringify(name)}: choose one of ${known}.`);
}
