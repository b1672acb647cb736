import * as tf from '@tensorflow/tfjs-core';

/** The heads that a model has besides those of its recipe. */
export interface Tasks {
  readonly instances: boolean;
  /** What the depth head gives: the logarithm of metres, or metres. `false` for no such head. */
  readonly depth: 'log' | 'metres' | false;
}

/** For each head in `Tasks`, the training crops that had a target for it. It is stored as a weight. */
export type ExampleCounts = Readonly<Partial<Record<keyof Tasks, tf.Variable>>>;

/** A count of 0 for each head that `tasks` asks for. */
export function createExampleCounts(tasks?: Tasks): ExampleCounts {
  const names = Object.entries(tasks ?? {}).flatMap(([name, isOn]) => (isOn ? name : []));
  return Object.fromEntries(
    names.map((name) => [name, tf.tidy(() => tf.variable(tf.zeros([1]), false))]),
  );
}

/** Which of the instance and depth heads exist and have seen a target. The others report nothing. */
export async function trainedTasks({
  exampleCounts,
}: {
  readonly exampleCounts: ExampleCounts;
}): Promise<Record<keyof Tasks, boolean>> {
  const isTrained = async (count?: tf.Variable): Promise<boolean> =>
    count !== undefined && (await count.data())[0] > 0;
  return {
    instances: await isTrained(exampleCounts.instances),
    depth: await isTrained(exampleCounts.depth),
  };
}
