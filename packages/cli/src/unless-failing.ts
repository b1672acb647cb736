/** For work on a cache. With no home, or a full or read-only one, a command only starts slower. */
export function unlessFailing<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
