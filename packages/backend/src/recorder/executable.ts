import { deduplicate, type Graph, type TensorType } from '../graph/index.js';
import type { CompileOptions, Program, Runtime } from '../runtime.js';
import { Stored } from './stored.js';

/** A compiled graph that takes and gives stored values. */
export class Executable {
  constructor(
    private readonly runtime: Runtime,
    private readonly program: Program<unknown>,
    private readonly outputTypes: readonly TensorType[],
  ) {}

  static compile(runtime: Runtime, graph: Graph, options: CompileOptions): Executable {
    const types = graph.outputs.map(({ dtype, shape }) => ({ dtype, shape }));
    return new Executable(runtime, runtime.compile(deduplicate(graph), options), types);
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
