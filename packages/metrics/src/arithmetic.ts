/** 0 for an empty list. */
export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The mean of the values that are not NaN; NaN if there are none. */
export function meanOfDefined(values: readonly number[]): number {
  const defined = values.filter((value) => !Number.isNaN(value));
  return sum(defined) / defined.length;
}

/** The share of `items` that pass `test`; NaN if there are none. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}

/** The quantile of values in ascending order, interpolated linearly as NumPy's is. */
export function quantile(sorted: ArrayLike<number>, fraction: number): number {
  const position = fraction * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

/** Adds `more` to `totals`, element by element. */
export function addInto(totals: Float64Array, more: ArrayLike<number>): void {
  for (let at = 0; at < totals.length; at++) totals[at] += more[at];
}

/** Appends `more` to `list`, however long it is. */
export function append<Item>(list: Item[], more: readonly Item[]): void {
  for (let at = 0, count = more.length; at < count; at++) list.push(more[at]);
}
