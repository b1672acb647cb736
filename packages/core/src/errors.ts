import { closest, distance } from 'fastest-levenshtein';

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

/**
 * `name` in quotes, for a message that refuses it. If it looks like a slip for one of the `known`
 * names, that one is suggested: `"resnet19" (did you mean resnet18?)`.
 */
export function quoteUnknown(name: string, known: readonly string[]): string {
  // A program in plain JavaScript may pass anything.
  const typed = String(name).toLowerCase();
  const nearest = closest(typed, known) ?? '';
  const isSlip = distance(typed, nearest) <= Math.ceil(nearest.length / 3);
  const meant = isSlip ? nearest : known.find((one) => typed.length > 2 && one.startsWith(typed));
  return JSON.stringify(name) + (meant ? ` (did you mean ${meant}?)` : '');
}

/** The entry of `registry` called `name`, or an error that lists the names there are. */
export function lookUp<Entry>(
  kind: string,
  registry: Readonly<Record<string, Entry>>,
  name: string,
): Entry {
  if (Object.hasOwn(registry, name)) return registry[name];
  const known = Object.keys(registry);
  throw new InputError(
    `Unknown ${kind} ${quoteUnknown(name, known)}: choose one of ${known.join(', ')}.`,
  );
}
