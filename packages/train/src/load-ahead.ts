/** Loads `keys` in order, each while the caller works on the one before. */
export async function* loadAhead<Key, Item>(
  keys: readonly Key[],
  load: (key: Key) => Promise<Item>,
): AsyncGenerator<Item> {
  let next: Promise<Item> | undefined;
  for (const [at, key] of keys.entries()) {
    const item = await (next ?? load(key));
    next = at + 1 < keys.length ? load(keys[at + 1]) : undefined;
    // Its failure is raised when its turn comes.
    next?.catch(() => undefined);
    yield item;
  }
}
