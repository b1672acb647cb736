import type { ElementType, HostValues, TensorType } from '../../graph/index.js';
import { textFields, type Field, type Handle, type PjrtApi } from './api.js';

/** `PJRT_Buffer_Type` */
const BUFFER_TYPES: Record<ElementType, number> = {
  bool: 1,
  int32: 4,
  uint8: 6,
  uint32: 8,
  float32: 11,
  bfloat16: 13,
};

/** The plugin copies an upload to pinned memory at once, and sends it on from there by itself. */
const IMMUTABLE_ONLY_DURING_CALL = 0;

/** Options of the plugin's client. Numbers are floats. */
export type ClientOptions = Readonly<Record<string, boolean | number>>;

/** `PJRT_NamedValue_Type` */
const VALUE_TYPES = { string: 0, integer: 1, float: 3, bool: 4 };
const NAMED_VALUE_BYTES = 56;

/** One `PJRT_NamedValue`. */
function namedValue([name, value]: [string, boolean | number]): Field[] {
  const [type, bits] =
    typeof value === 'boolean'
      ? [VALUE_TYPES.bool, Number(value)]
      : [VALUE_TYPES.float, new Uint32Array(Float32Array.of(value).buffer)[0]];
  return [NAMED_VALUE_BYTES, 0, ...textFields(name), type, bits, 1];
}

/** A PJRT client and its first device. Whoever gets a handle from it destroys that handle. */
export class PjrtClient {
  private readonly client: Handle;
  private readonly device: Handle;

  constructor(
    readonly api: PjrtApi,
    options: ClientOptions,
  ) {
    const entries = Object.entries(options);
    const values = api.pack(entries.flatMap(namedValue));
    this.client = api.call('Client_Create', values, entries.length)[6];
    const devices = api.call('Client_AddressableDevices', this.client)[1];
    this.device = api.view(devices, 8).readBigUInt64LE();
  }

  /** Such as `NVIDIA H100 80GB HBM3`. */
  deviceKind(): string {
    const description = this.api.call('Device_GetDescription', this.device)[1];
    const [, address, size] = this.api.call('DeviceDescription_Kind', description);
    return this.api.view(address, size).toString();
  }

  /** The device's attributes that are text or one integer, such as `compute_capability`. */
  deviceAttributes(): Record<string, string | number> {
    const { api } = this;
    const description = api.call('Device_GetDescription', this.device)[1];
    const [, count, address] = api.call('DeviceDescription_Attributes', description);
    const attributes: Record<string, string | number> = {};
    for (let at = 0n; at < count; at++) {
      const entry = api.view(address + at * BigInt(NAMED_VALUE_BYTES), NAMED_VALUE_BYTES);
      const field = (index: number): bigint => entry.readBigUInt64LE(8 * (2 + index));
      const name = api.view(field(0), field(1)).toString();
      const type = entry.readUInt32LE(32);
      if (type === VALUE_TYPES.string) attributes[name] = api.view(field(3), field(4)).toString();
      if (type === VALUE_TYPES.integer) attributes[name] = Number(field(3));
    }
    return attributes;
  }

  /** Such as `cuda 13000`. */
  platformVersion(): string {
    const [, address, size] = this.api.call('Client_PlatformVersion', this.client);
    return this.api.view(address, size).toString();
  }

  /** `options` is a serialised `CompileOptionsProto`. */
  compile(stableHlo: string, options: Uint8Array): Handle {
    const program = this.api.struct(...textFields(stableHlo), ...textFields('mlir'));
    return this.api.call('Client_Compile', this.client, program, options, options.length)[4];
  }

  serialize(loaded: Handle): Uint8Array {
    const { api } = this;
    const executable = api.call('LoadedExecutable_GetExecutable', loaded)[1];
    try {
      const [, address, size, owner, deleter] = api.call('Executable_Serialize', executable);
      const bytes = Buffer.from(api.view(address, size));
      api.callDeleter(deleter, owner);
      return bytes;
    } finally {
      api.call('Executable_Destroy', executable);
    }
  }

  deserialize(bytes: Uint8Array): Handle {
    return this.api.call('Executable_DeserializeAndLoad', this.client, bytes, bytes.length)[3];
  }

  upload(values: HostValues, { dtype, shape }: TensorType): Handle {
    const layout = [BUFFER_TYPES[dtype], this.api.pack(shape), shape.length, 0, 0];
    const placement = [IMMUTABLE_ONLY_DURING_CALL, this.device];
    const fields = [this.client, values, ...layout, ...placement];
    const [doneWithValues, buffer] = this.api
      .call('Client_BufferFromHostBuffer', ...fields)
      .subarray(11);
    this.api.call('Event_Destroy', doneWithValues);
    return buffer;
  }

  /** Starts a copy and returns its event. `into` must stay alive until that fires. */
  download(buffer: Handle, into: HostValues): Handle {
    return this.api.call('Buffer_ToHostBuffer', buffer, 0, into, into.byteLength)[4];
  }

  /** Queues a run. The inputs whose indices are in `kept` are not donated. */
  execute(
    loaded: Handle,
    inputs: readonly Handle[],
    kept: readonly number[],
    outputCount: number,
  ): { outputs: BigUint64Array; done: Handle } {
    const { api } = this;
    const options = api.struct(0, 0, 0, 0, 0, api.pack(kept), kept.length);
    const [outputs, events] = [api.pack([], outputCount), api.pack([0])];
    const [inputLists, outputLists] = [api.pack([api.pack(inputs)]), api.pack([outputs])];
    const fields = [loaded, options, inputLists, 1, inputs.length, outputLists, events];
    api.call('LoadedExecutable_Execute', ...fields);
    return { outputs: outputs.subarray(0, outputCount), done: events[0] };
  }

  destroy(): void {
    this.api.call('Client_Destroy', this.client);
  }
}
