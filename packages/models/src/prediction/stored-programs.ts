import type { ProgramStore } from '@oodseg/backend';
import type { Model } from '../model.js';
import { createAttachments } from './attached.js';

/** Plain data by key, which outlasts the process. */
export type Shelf = Pick<ProgramStore, 'read' | 'write'>;

const attached = createAttachments<Shelf>();

/**
 * Has `model` keep its plain float32 programs on `shelf`, and take them from there, until a weight
 * is assigned to. Its keys leave out the code and the weights, so the shelf must be for these alone.
 */
export function storePrograms(model: Model, shelf: Shelf): void {
  attached.set(model, shelf);
}

/** The store of the program that `description`, plain data, tells from all others of this model. */
export function programStoreOf(model: Model, description: unknown): ProgramStore | undefined {
  function shelf(): Shelf | undefined {
    const known = attached.get(model);
    return known?.isStale ? undefined : known?.value;
  }
  const whole = (key: string): string => JSON.stringify([model.spec, description, key]);
  return (
    shelf() && {
      variables: [...model.variables().values()],
      read: (key) => shelf()?.read(whole(key)),
      write: (key, saved) => shelf()?.write(whole(key), saved),
    }
  );
}
