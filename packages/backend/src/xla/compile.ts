import type { Graph } from '../graph/index.js';
import type { CompileOptions, Program } from '../runtime.js';
import { optimize, type Gpu } from './passes/optimize.js';
import { splitWeights, weightsOf } from './passes/split-weights.js';
import { emitStableHlo } from './stablehlo/emit.js';

/** What runs StableHLO. */
export interface Device<Buffer> {
  readonly gpu?: Gpu;
  load(stableHlo: string, outputCount: number): Program<Buffer>;
  free(buffer: Buffer): void;
}

/** Optimises a graph and loads it: as two programs where one can be skipped on most runs. */
export function compileGraph<Buffer>(
  device: Device<Buffer>,
  graph: Graph,
  { updates, precision }: CompileOptions,
): Program<Buffer> {
  const load = (part: Graph): Program<Buffer> =>
    device.load(emitStableHlo(part, updates), part.outputs.length);
  const optimized = optimize(graph, { precision, updates, gpu: device.gpu });
  const parts = updates.size === 0 && splitWeights(optimized, weightsOf(graph));
  if (!parts) return load(optimized);

  const [prepare, main] = [load(parts.prepare), load(parts.main)];
  const positions = new Map(graph.inputs.map((x, at) => [x, at]));
  const [weightsAt, othersAt] = [parts.prepare, parts.main].map(({ inputs }) =>
    inputs.flatMap((x) => positions.get(x) ?? []),
  );
  let weights: Buffer[] = [];
  let prepared: Buffer[] = [];
  const release = (): void => {
    for (const buffer of prepared) device.free(buffer);
    [weights, prepared] = [[], []];
  };
  return {
    execute(inputs) {
      const current = weightsAt.map((at) => inputs[at]);
      if (current.some((buffer, at) => buffer !== weights[at])) {
        release();
        prepared = prepare.execute(current, []);
        weights = current;
      }
      return main.execute([...othersAt.map((at) => inputs[at]), ...prepared], []);
    },
    dispose() {
      release();
      prepare.dispose();
      main.dispose();
    },
  };
}
