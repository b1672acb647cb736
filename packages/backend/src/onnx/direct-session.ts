import type * as Ort from 'onnxruntime-web';
import { allocate, type HostValues, type TensorType } from '../graph/index.js';
import { cString, type Handle, type OrtApi } from './c-api.js';
import type { OnnxModel } from './commands.js';
import { DATA_TYPES } from './model-builder.js';
import { LOG_SEVERITY, SESSION_CONFIG, type Session, type Tensors } from './session.js';

const NO_OPTIMISATION = 0;
const NO_RUN_OPTIONS = 0;
/** `OrtDeviceAllocator` and `OrtMemTypeDefault`. */
const PLAIN_MEMORY = [0, 0];

/**
 * Runs a training step through the C API, which writes results into our own arrays. The Node
 * binding would copy every weight and moment into new memory after each step.
 */
export class DirectSession implements Session {
  private readonly environment: Handle;
  private readonly session: Handle;
  private readonly memory: Handle;
  private readonly inputs: readonly string[];
  private readonly outputs: readonly (readonly [name: string, type: TensorType])[];
  private readonly names: readonly BigUint64Array[];
  /** The results that exist, with their places among the outputs. */
  private readonly made = new Map<Ort.Tensor, { at: number; value: Handle }>();
  /** For each output, a freed result for the next run to fill. */
  private readonly spares: (Ort.Tensor | undefined)[] = [];

  constructor(
    private readonly api: OrtApi,
    private readonly Tensor: typeof Ort.Tensor,
    { bytes, inputs, outputs, outputTypes }: OnnxModel,
    threads: number,
  ) {
    this.inputs = inputs;
    this.outputs = [...new Map(outputs.map((name, at) => [name, outputTypes[at]]))];
    this.names = [inputs, this.outputs.map(([name]) => name)].map((names) =>
      api.addresses(names.map(cString)),
    );
    this.environment = api.create('CreateEnv', LOG_SEVERITY, 'oodseg');
    const options = api.create('CreateSessionOptions');
    try {
      api.call('SetSessionLogSeverityLevel', options, LOG_SEVERITY);
      api.call('SetSessionGraphOptimizationLevel', options, NO_OPTIMISATION);
      api.call('SetIntraOpNumThreads', options, threads);
      api.call('DisableMemPattern', options);
      for (const [key, value] of Object.entries(SESSION_CONFIG))
        api.call('AddSessionConfigEntry', options, `session.${key}`, value);
      const model = [bytes, bytes.length];
      this.session = api.create('CreateSessionFromArray', this.environment, ...model, options);
    } finally {
      api.release('SessionOptions', options);
    }
    this.memory = api.create('CreateCpuMemoryInfo', ...PLAIN_MEMORY);
  }

  async run(feeds: Tensors): Promise<Tensors> {
    // They stay spares if the run fails.
    const results = Object.fromEntries(
      this.outputs.map(([name], at) => [name, (this.spares[at] ??= this.newResult(at))]),
    );
    this.runInto(feeds, results);
    this.spares.length = 0;
    return results;
  }

  runInto(feeds: Tensors, results: Tensors): void {
    const { api, made } = this;
    const passing: Handle[] = [];
    const valueOf = (tensor: Ort.Tensor): Handle =>
      made.get(tensor)?.value ?? passing[passing.push(this.wrap(tensor)) - 1];
    try {
      const inputs = BigUint64Array.from(this.inputs, (name) => valueOf(feeds[name]));
      const outputs = BigUint64Array.from(this.outputs, ([name]) => valueOf(results[name]));
      const [inputNames, outputNames] = this.names;
      const given = [inputNames, inputs, inputs.length];
      api.call('Run', this.session, NO_RUN_OPTIONS, ...given, outputNames, outputs.length, outputs);
    } finally {
      for (const value of passing) api.release('Value', value);
    }
  }

  takeBack(tensor: Ort.Tensor): boolean {
    const result = this.made.get(tensor);
    if (!result) return false;
    if ((this.spares[result.at] ??= tensor) === tensor) return true;
    this.api.release('Value', result.value);
    this.made.delete(tensor);
    return false;
  }

  async release(): Promise<void> {
    const { api } = this;
    for (const { value } of this.made.values()) api.release('Value', value);
    this.made.clear();
    api.release('Session', this.session);
    api.release('MemoryInfo', this.memory);
    api.release('Env', this.environment);
  }

  private newResult(at: number): Ort.Tensor {
    const [, type] = this.outputs[at];
    const tensor = new this.Tensor(type.dtype as Ort.Tensor.Type, allocate(type), type.shape);
    this.made.set(tensor, { at, value: this.wrap(tensor) });
    return tensor;
  }

  /** ONNX Runtime's view of `tensor`'s own memory. */
  private wrap({ type, data, dims }: Ort.Tensor): Handle {
    const values = data as HostValues;
    const layout = [BigInt64Array.from(dims, BigInt), dims.length];
    const where = [this.memory, values, values.byteLength];
    const code = DATA_TYPES[type as TensorType['dtype']];
    return this.api.create('CreateTensorWithDataAsOrtValue', ...where, ...layout, code);
  }
}
