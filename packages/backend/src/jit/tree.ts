import * as tf from '@tensorflow/tfjs-core';

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    [Object.prototype, null].includes(Object.getPrototypeOf(value))
  );
}

/** Copies nested arrays and plain objects, passing everything else through `map`. */
export function mapLeaves(tree: unknown, map: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(tree)) return tree.map((branch) => mapLeaves(branch, map));
  if (!isPlainObject(tree)) return map(tree);
  return Object.fromEntries(
    Object.entries(tree).map(([name, branch]) => [name, mapLeaves(branch, map)]),
  );
}

/** A variable is passed by identity, so that the function can assign to it. */
export function isTensorArgument(leaf: unknown): leaf is tf.Tensor {
  return leaf instanceof tf.Tensor && !(leaf instanceof tf.Variable);
}

const identities = new WeakMap<object, number>();
let identityCount = 0;

/** Tells apart the arguments that are not tensors: plain values by value, objects by identity. */
export function describeStatic(leaf: unknown): string {
  if (Object(leaf) !== leaf) return `${typeof leaf} ${String(leaf)}`;
  const contents = leaf instanceof Map || leaf instanceof Set ? [...leaf.values()] : [];
  if (
    ArrayBuffer.isView(leaf) ||
    [...contents, ...Object.values(leaf as object)].some(isTensorArgument)
  ) {
    throw new Error(
      'jit cannot see changes inside a typed array, a Map, a Set or a class instance: pass tensors, in arrays or plain objects.',
    );
  }
  if (!identities.has(leaf as object)) identities.set(leaf as object, identityCount++);
  return `#${identities.get(leaf as object)}`;
}
