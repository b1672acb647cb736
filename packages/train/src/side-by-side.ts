/**
 * Works through several queues at once, each in its own order. After a failure no more is begun,
 * and the error is thrown once the work in hand has ended.
 */
export async function sideBySide<Item>(
  queues: readonly Iterable<Item>[],
  work: (item: Item, queue: number) => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  const loops = queues.map(async (items, queue) => {
    for (const item of items) {
      if (errors.length > 0) return;
      await work(item, queue).catch((error: unknown) => errors.push(error));
    }
  });
  await Promise.all(loops);
  if (errors.length > 0) throw errors[0];
}
