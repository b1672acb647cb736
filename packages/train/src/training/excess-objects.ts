import type { BatchLoader } from './batches.js';

/** `loader`, with one note when a crop first has more objects than its targets hold. */
export function notingExcessObjects(
  loader: BatchLoader,
  note: (text: string) => void,
): BatchLoader {
  let isNoted = false;
  return {
    ...loader,
    async batch(step) {
      const batch = await loader.batch(step);
      const { excessObjects, boxes } = batch.targets ?? {};
      const excess = excessObjects ? Math.max(...excessObjects.data) : 0;
      if (excess > 0 && !isNoted) {
        isNoted = true;
        const [, room] = boxes.shape;
        note(
          `A crop has ${room + excess} objects, and maxInstances is ${room}. In such crops the smallest count as a crowd, neither objects nor background: raise maxInstances to learn from them too.`,
        );
      }
      return batch;
    },
  };
}
