import type * as Ort from 'onnxruntime-web';
import type { HostValues } from '../graph/index.js';
import type { Command, OnnxModel, Reply } from './commands.js';

export type OnnxRuntimeModule = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;

interface Program extends Omit<OnnxModel, 'bytes'> {
  readonly session: Ort.InferenceSession;
  /**
   * As large as `lent`, and never touched, so it takes no memory. The garbage collector does not
   * count shared memory, and would otherwise see no reason to free that of earlier programs.
   */
  readonly ballast: ArrayBuffer;
}

const SESSION_OPTIONS: Ort.InferenceSession.SessionOptions = {
  logSeverityLevel: 4,
  // A pattern is one more block beside the first run's memory: twice the memory, and no faster.
  enableMemPattern: false,
  extra: {
    session: {
      // Every session has threads of its own, which must not spin while another one works.
      force_spinning_stop: '1',
      // Adam's moments decay into denormals, which many processors handle a hundred times slower.
      set_denormal_as_zero: '1',
      // A program keeps what it was lent for as long as its session lives.
      use_external_initializer_file_buffers_directly: '1',
      prepack: { enable_parallel: '1' },
    },
  },
};

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

function orThrow<Value>(value: Value | Error | undefined): Value {
  if (value === undefined) throw new Error('The buffer or program has been freed.');
  if (value instanceof Error) throw value;
  return value;
}

/** Holds ONNX Runtime's sessions and tensors, and carries out commands one after another. */
export class Device {
  private readonly programs = new Map<number, Program | Error>();
  private readonly buffers = new Map<number, Ort.Tensor | Error>();
  private queue: Promise<unknown> = Promise.resolve();

  /**
   * @param discard Is given the values of each freed buffer, which nothing refers to any more.
   * @param threads For each program. 0 is one for each core.
   */
  constructor(
    private readonly ort: OnnxRuntimeModule,
    private readonly discard?: (values: HostValues) => void,
    private readonly threads = 0,
  ) {}

  submit(command: Command): Promise<Reply | undefined> {
    const done = this.queue.then(() => this.carryOut(command));
    this.queue = done;
    return done;
  }

  private async carryOut(command: Command): Promise<Reply | undefined> {
    const { programs, buffers, ort } = this;
    switch (command.kind) {
      case 'compile':
        programs.set(
          command.program,
          await this.compile(command.model, command.optimise).catch(asError),
        );
        break;
      case 'dispose': {
        const program = programs.get(command.program);
        programs.delete(command.program);
        if (!(program instanceof Error)) await program?.session.release();
        break;
      }
      case 'upload': {
        const { dtype, shape } = command.type;
        buffers.set(
          command.buffer,
          new ort.Tensor(dtype as Ort.Tensor.Type, command.values, shape),
        );
        break;
      }
      case 'execute': {
        const results = await this.execute(command.program, command.inputs).catch(asError);
        command.outputs.forEach((buffer, at) =>
          buffers.set(buffer, results instanceof Error ? results : results[at]),
        );
        break;
      }
      case 'read':
        try {
          return { values: orThrow(buffers.get(command.buffer)).data as HostValues };
        } catch (error) {
          return { error: asError(error).message };
        }
      case 'free': {
        const tensor = buffers.get(command.buffer);
        buffers.delete(command.buffer);
        if (tensor && !(tensor instanceof Error)) this.discard?.(tensor.data as HostValues);
      }
    }
    return undefined;
  }

  private async compile(
    { bytes, lent = [], inputs, outputs }: OnnxModel,
    optimise: boolean,
  ): Promise<Program> {
    const session = await this.ort.InferenceSession.create(bytes, {
      ...SESSION_OPTIONS,
      graphOptimizationLevel: optimise ? 'all' : 'disabled',
      intraOpNumThreads: this.threads,
      ...(lent.length > 0 && { externalData: lent }),
    });
    const ballast = new ArrayBuffer(lent.reduce((sum, { data }) => sum + data.length, 0));
    return { session, lent, ballast, inputs, outputs };
  }

  private async execute(program: number, buffers: readonly number[]): Promise<Ort.Tensor[]> {
    const { session, inputs, outputs } = orThrow(this.programs.get(program));
    const feeds = buffers.map((buffer, at) => [inputs[at], orThrow(this.buffers.get(buffer))]);
    const results = await session.run(Object.fromEntries(feeds));
    // An output that is listed twice gets values of its own, so that each can be discarded.
    return outputs.map((name, at) => {
      const { type, data, dims } = results[name];
      return outputs.indexOf(name) === at
        ? results[name]
        : new this.ort.Tensor(type, data.slice(), dims);
    });
  }
}
