import type * as Ort from 'onnxruntime-web';
import type { HostValues } from '../graph/index.js';
import type { Command, Reply } from './commands.js';
import { inputName, outputName } from './names.js';

export type OnnxRuntimeModule = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;

const SESSION_OPTIONS: Ort.InferenceSession.SessionOptions = {
  logSeverityLevel: 4,
  // Every session has threads of its own, which must not spin while another one works.
  extra: { session: { force_spinning_stop: '1' } },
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
  private readonly sessions = new Map<number, Ort.InferenceSession | Error>();
  private readonly buffers = new Map<number, Ort.Tensor | Error>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly ort: OnnxRuntimeModule) {}

  submit(command: Command): Promise<Reply | undefined> {
    const done = this.queue.then(() => this.carryOut(command));
    this.queue = done;
    return done;
  }

  private async carryOut(command: Command): Promise<Reply | undefined> {
    const { sessions, buffers, ort } = this;
    switch (command.kind) {
      case 'compile': {
        const session = ort.InferenceSession.create(command.model, {
          ...SESSION_OPTIONS,
          ...JSON.parse(process.env.ORT_OPTS ?? '{}'),
        });
        sessions.set(command.program, await session.catch(asError));
        break;
      }
      case 'dispose': {
        const session = sessions.get(command.program);
        sessions.delete(command.program);
        if (!(session instanceof Error)) {
          if (process.env.ORT_OPTS) session?.endProfiling();
          await session?.release();
        }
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
          buffers.set(buffer, results instanceof Error ? results : results[outputName(at)]),
        );
        break;
      }
      case 'read':
        try {
          return { values: orThrow(buffers.get(command.buffer)).data as HostValues };
        } catch (error) {
          return { error: asError(error).message };
        }
      case 'free':
        buffers.delete(command.buffer);
    }
    return undefined;
  }

  private async execute(
    program: number,
    inputs: readonly number[],
  ): Promise<Ort.InferenceSession.ReturnType> {
    const feeds = inputs.map((buffer, at) => [inputName(at), orThrow(this.buffers.get(buffer))]);
    return orThrow(this.sessions.get(program)).run(Object.fromEntries(feeds));
  }
}
