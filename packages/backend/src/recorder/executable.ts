import { deduplicate, type Graph } from '../graph/index.js';
import type { CompileOptions, Program, Runtime } from '../runtime.js';
import { Stored } from './stored.js';

/** A compiled graph that takes and gives stored values. */
export class Executable {
  private readonly program: Program<unknown>;
  private readonly outputTypes;

  constructor(
    private readonly runtime: Runtime,
    graph: Graph,
    options: CompileOptions,
  ) {
    this.outputTypes = graph.outputs.map(({ dtype, shape }) => ({ dtype, shape }));
    this.program = runtime.compile(deduplicate(graph), options);
  }

  /** `shared` lists the inputs that must outlive the run although an output replaces them. */
  run(inputs: readonly Stored[], shared: readonly number[] = []): Stored[] {
    const buffers = inputs.map((stored) => stored.deviceBuffer());
    return this.program
      .execute(buffers, shared)
      .map((buffer, at) => Stored.onDevice(this.runtime, this.outputTypes[at], buffer));
  }

  dispose(): void {
    this.program.dispose();
  }
}
