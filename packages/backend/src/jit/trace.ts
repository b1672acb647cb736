import * as tf from '@tensorflow/tfjs-core';
import { input, type Node, type TensorType } from '../graph/index.js';
import type { RecordingBackend } from '../recorder/recording-backend.js';
import { Recording, viewOf } from '../recorder/recording.js';
import { isTensorArgument, mapLeaves } from './tree.js';

/** Marks the place of a tensor in a function's result. */
export class ResultSlot {
  constructor(readonly node: Node) {}
}

/** What one call of a function computes, in terms of its arguments and the variables. */
export interface Trace {
  /** Holds the other tensors that the function used. */
  readonly recording: Recording;
  readonly arguments: readonly Node[];
  /** The value of each variable before the call. */
  readonly variables: ReadonlyMap<Node, tf.Variable>;
  /** The variables that any kernel took. Freezing one can change what is recorded. */
  readonly used: readonly tf.Variable[];
  readonly assignments: ReadonlyMap<tf.Variable, Node>;
  /** The function's result, with a `ResultSlot` for each tensor. */
  readonly result: unknown;
  /** A call that creates variables, as an optimiser's first does, is not one to repeat. */
  readonly createsVariables: boolean;
}

function numericVariables(): tf.Variable[] {
  const all = Object.values(tf.engine().registeredVariables);
  return all.filter(({ dtype }) => dtype !== 'string' && dtype !== 'complex64');
}

/** tfjs seeds its random tensors from `Math.random` on the host, where no kernel shows it. */
function watchingRandom<Result>(body: () => Result): { value: Result; drewRandom: boolean } {
  const { random } = Math;
  let drewRandom = false;
  Math.random = () => {
    drewRandom = true;
    return random();
  };
  try {
    const value = body();
    return { value, drewRandom };
  } finally {
    Math.random = random;
  }
}

/** Calls `fn` on stand-ins for its tensor arguments and for every variable. Nothing runs. */
export function trace(
  backend: RecordingBackend,
  fn: (...args: never[]) => unknown,
  args: unknown[],
  argumentTypes: readonly TensorType[],
): Trace {
  const engine = tf.engine();
  const recording = new Recording(true);
  const standIn = (x: Node): tf.Tensor =>
    engine.makeTensorFromTensorInfo(backend.record(x), backend);
  const argumentNodes = argumentTypes.map(input);
  const originals = new Map(numericVariables().map((variable) => [variable, variable.dataId]));
  const before = new Map<tf.Variable, Node>();

  function call(): Trace {
    for (const variable of originals.keys()) {
      const value = input(variable as TensorType);
      before.set(variable, value);
      variable.dataId = standIn(value).dataId;
      engine.incRef(variable, backend);
    }
    let next = 0;
    const standIns = mapLeaves(args, (leaf) =>
      isTensorArgument(leaf) ? standIn(viewOf(argumentNodes[next++], leaf)) : leaf,
    );
    const { value, drewRandom } = watchingRandom(() => fn(...(standIns as never[])));
    if (value instanceof Promise) {
      // Its failure only follows from this one, and left unhandled would end the process.
      value.catch(() => undefined);
      throw new Error('jit takes a synchronous function: return tensors, and read them outside.');
    }
    const used = [...before].filter(([, x]) => recording.operands.has(x)).map(([v]) => v);
    const variables = numericVariables();
    const createsVariables = variables.some((variable) => !originals.has(variable));
    if (drewRandom && !createsVariables) {
      throw new Error(
        "Random numbers drawn on the host inside jit (tf.randomNormal, tf.dropout, Math.random) would repeat on every call: pass them in, or use @oodseg/ops's noise and dropout with a seed tensor.",
      );
    }
    const isAssigned = (variable: tf.Variable): boolean =>
      originals.has(variable)
        ? variable.size > 0 && backend.nodeOf(variable) !== before.get(variable)
        : backend.entry(variable.dataId).pending !== undefined;
    return {
      recording,
      used,
      arguments: argumentNodes,
      variables: new Map([...before].map(([variable, x]) => [x, variable])),
      assignments: new Map(variables.filter(isAssigned).map((v) => [v, backend.nodeOf(v)])),
      result: mapLeaves(value, (leaf) =>
        leaf instanceof tf.Tensor ? new ResultSlot(backend.nodeOf(leaf)) : leaf,
      ),
      createsVariables,
    };
  }

  function restoreVariables(): void {
    for (const [variable, dataId] of originals) {
      if (!variable.isDisposed) engine.disposeTensor(variable);
      variable.dataId = dataId;
      if (variable.isDisposed) engine.disposeTensor(variable);
    }
  }

  return backend.trace(recording, () => {
    engine.startScope('jit');
    try {
      return call();
    } catch (error) {
      recording.release();
      throw error;
    } finally {
      restoreVariables();
      engine.endScope();
    }
  });
}
