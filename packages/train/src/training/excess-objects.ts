import type { BatchLoader } from './batches.js';

/** `loader`, with one note when a crop first has more objects than its targets hold. */
export function notingExcessObjects(
  loader: BatchLoader,
  note: (text: string) => void,
): BatchLoader {
  let isNoted = false;
  return {
    ...loader,
    async parts(step) {
      const parts = await loader.parts(step);
      const excess = Math.max(
        0,
        ...parts.flatMap(({ targets }) => [...(targets?.excessObjects?.data ?? [])]),
      );
      if (excess > 0 && !isNoted) {
        isNoted = true;
        const { boxes } = parts[0].targets ?? {};
        const [, room] = boxes.shape;
        note(
          `A crop has ${room + excess} objects, and maxInstances is ${room}. In such crops the smallest count as a crowd, neither objects nor background: raise maxInstances to learn from them too.`,
        );
      }
      return parts;
    },
  };
}
