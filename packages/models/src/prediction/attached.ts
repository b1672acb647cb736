import type * as tfl from '@tensorflow/tfjs-layers';
import type { Model } from '../model.js';

/** What was measured on a model's weights, for each model. */
export interface Attachments<Value> {
  set(model: Model, value: Value): void;
  /** `isStale` once any weight has been assigned to since `set`. */
  get(model: Model): { readonly value: Value; readonly isStale: boolean } | undefined;
}

/** Assigning to a variable gives it a new `dataId`, so these show any change of the weights. */
function dataIdsOf(model: Model): object[] {
  return [...model.variables().values()].map(({ dataId }) => dataId);
}

/** Keeps neither the models nor their weights alive. */
export function createAttachments<Value>(): Attachments<Value> {
  const attached = new WeakMap<tfl.LayersModel, { value: Value; ids: WeakRef<object>[] }>();
  return {
    set(model, value) {
      attached.set(model.network, { value, ids: dataIdsOf(model).map((id) => new WeakRef(id)) });
    },
    get(model) {
      const { value, ids } = attached.get(model.network) ?? {};
      if (value === undefined || !ids) return undefined;
      return { value, isStale: dataIdsOf(model).some((id, at) => id !== ids[at].deref()) };
    },
  };
}
