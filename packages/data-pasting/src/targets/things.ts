/** What every maker of object targets takes. */
export interface ThingOptions {
  /** The labels of the classes that come as countable objects. */
  readonly things: readonly number[];
}

/** 1 at the label of each thing class, 0 at every other byte. */
export function thingTable(things: readonly number[]): Uint8Array {
  const table = new Uint8Array(256);
  for (const label of things) table[label] = 1;
  return table;
}
