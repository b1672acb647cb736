import type * as Ort from 'onnxruntime-web';
import type { HostValues } from '../graph/index.js';
import type { Command, Compilation, Folding, OnnxModel, Reply } from './commands.js';
import { LOG_SEVERITY, SESSION_CONFIG, type Session, type Tensors } from './session.js';

export type OnnxRuntimeModule = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;

interface Program extends Pick<OnnxModel, 'lent' | 'inputs' | 'outputs'> {
  readonly session: Session;
  /**
   * As large as `lent`, and never touched, so it takes no memory. The garbage collector does not
   * count shared memory, and would otherwise see no reason to free that of earlier programs.
   */
  readonly ballast: ArrayBuffer;
}

/** What a device can do on some hosts only. */
export interface DeviceOptions {
  /** Is given the values of each freed buffer, which nothing refers to any more. */
  discard?(values: HostValues): void;
  /** For each program. 0 is one for each core. */
  readonly threads?: number;
  /** A faster session, where there is one, for a model that needs no optimising. */
  openDirectly?(model: OnnxModel): Promise<Session | undefined>;
}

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
  private readonly failedFolds = new Map<number, Error>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly ort: OnnxRuntimeModule,
    private readonly options: DeviceOptions = {},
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
        programs.set(command.program, await this.compile(command).catch(asError));
        break;
      case 'fold':
        await this.fold(command).catch((error) =>
          this.failedFolds.set(command.fold, asError(error)),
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
        if (tensor && !(tensor instanceof Error)) this.free(tensor);
      }
    }
    return undefined;
  }

  private free(tensor: Ort.Tensor): void {
    for (const program of this.programs.values()) {
      if (!(program instanceof Error) && program.session.takeBack?.(tensor)) return;
    }
    this.options.discard?.(tensor.data as HostValues);
  }

  private async open({ model, optimise, prepack }: Omit<Compilation, 'folds'>): Promise<Session> {
    const { bytes, lent = [] } = model;
    const { threads = 0, openDirectly } = this.options;
    const direct = optimise || lent.length > 0 ? undefined : await openDirectly?.(model);
    return (
      direct ??
      this.ort.InferenceSession.create(bytes, {
        logSeverityLevel: LOG_SEVERITY,
        graphOptimizationLevel: optimise ? 'all' : 'disabled',
        intraOpNumThreads: threads,
        // A pattern is one more block beside the first run's memory: twice the memory, and no faster.
        enableMemPattern: false,
        extra: { session: { ...SESSION_CONFIG, disable_prepacking: prepack ? '0' : '1' } },
        ...(lent.length > 0 && { externalData: lent }),
      })
    );
  }

  private async fold({ model, inputs, results }: Folding): Promise<void> {
    const named = (names: readonly string[], arrays: Folding['inputs']): Tensors =>
      Object.fromEntries(
        arrays.map(({ values, shape }, at) => [
          names[at],
          new this.ort.Tensor('float32', values as Float32Array, shape),
        ]),
      );
    const session = await this.open({ model, optimise: false, prepack: false });
    try {
      if (session.runInto) {
        const outputs = results.map((values, at) => ({
          values,
          shape: model.outputTypes[at].shape,
        }));
        return session.runInto(named(model.inputs, inputs), named(model.outputs, outputs));
      }
      const copies = inputs.map(({ values, shape }) => ({ values: values.slice(), shape }));
      const made = await session.run(named(model.inputs, copies));
      model.outputs.forEach((name, at) => results[at].set(made[name].data as Float32Array));
    } finally {
      await session.release();
    }
  }

  private async compile(compilation: Compilation): Promise<Program> {
    const { lent = [], inputs, outputs } = compilation.model;
    const failure = compilation.folds.map((fold) => this.failedFolds.get(fold)).find(Boolean);
    if (failure) throw failure;
    const session = await this.open(compilation);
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
