import { promisify } from 'node:util';
import type * as Koffi from 'koffi';

/** Positions in the `PJRT_Api` table of pjrt_c_api.h, which only ever grows at its end. */
const FUNCTIONS = {
  Error_Destroy: 0,
  Error_Message: 1,
  Plugin_Initialize: 3,
  Event_Destroy: 5,
  Event_IsReady: 6,
  Event_Await: 8,
  Client_Create: 10,
  Client_Destroy: 11,
  Client_PlatformVersion: 14,
  Client_AddressableDevices: 16,
  Client_Compile: 20,
  Client_BufferFromHostBuffer: 22,
  DeviceDescription_Attributes: 25,
  DeviceDescription_Kind: 26,
  Device_GetDescription: 29,
  Executable_Destroy: 40,
  Executable_Serialize: 49,
  LoadedExecutable_Destroy: 50,
  LoadedExecutable_GetExecutable: 51,
  LoadedExecutable_Execute: 55,
  Executable_DeserializeAndLoad: 56,
  Buffer_Destroy: 58,
  Buffer_ToHostBuffer: 70,
};
const TABLE_HEADER_BYTES = 40;

/** Newer plugins append fields and refuse a struct that is too short; zeros select the defaults. */
const SPARE_FIELDS = 32;

type FunctionName = keyof typeof FUNCTIONS;
type NativeFunction = Koffi.KoffiFunc<(args: BigUint64Array) => bigint | null>;

/** A pointer to an object of the plugin's. */
export type Handle = bigint;
/** One 8-byte field. An array stands for its address. */
export type Field = bigint | number | ArrayBufferView;

/** A string as PJRT takes one: its address and its length. */
export function textFields(text: string): Field[] {
  const bytes = Buffer.from(text);
  return [bytes, bytes.length];
}

/** The PJRT C API of one plugin. Each function takes one struct whose fields all fill 8 bytes. */
export class PjrtApi {
  /** Held, because koffi unloads a library that nothing refers to. */
  private readonly library: Koffi.LibraryHandle;
  private readonly functions: Record<FunctionName, NativeFunction>;
  private readonly destroyArgs = this.struct(0);

  constructor(
    private readonly koffi: typeof Koffi,
    path: string,
  ) {
    this.library = koffi.load(path);
    const table: unknown = this.library.func('void *GetPjrtApi()')();
    const signature = koffi.proto('void *', ['void *']);
    const entries = Object.entries(FUNCTIONS).map(([name, position]) => {
      const pointer: unknown = koffi.decode(table, TABLE_HEADER_BYTES + 8 * position, 'void *');
      return [name, koffi.decode(pointer, signature)];
    });
    this.functions = Object.fromEntries(entries) as Record<FunctionName, NativeFunction>;
    this.call('Plugin_Initialize');
  }

  /** Fields laid out in memory that does not move. It keeps alive the arrays that it points to. */
  pack(fields: readonly Field[], length = fields.length): BigUint64Array {
    const packed = new BigUint64Array(new ArrayBuffer(8 * Math.max(length, 1)));
    fields.forEach((field, at) => {
      packed[at] = typeof field === 'object' ? this.koffi.address(field) : BigInt(field);
    });
    return Object.assign(packed, { pointees: fields });
  }

  /** `[struct_size, extension_start, ...fields]`; the fields left out are zero. */
  struct(...fields: Field[]): BigUint64Array {
    const length = 2 + fields.length + SPARE_FIELDS;
    return this.pack([8 * length, 0, ...fields], length);
  }

  /** Returns the fields after the call, with the out-fields filled in. */
  call(name: FunctionName, ...fields: Field[]): BigUint64Array {
    const args = this.struct(...fields);
    this.check(this.functions[name](args));
    return args.subarray(2);
  }

  /** `Buffer_Destroy` without allocating, since a training step frees thousands of buffers. */
  destroyBuffer(buffer: Handle): void {
    this.destroyArgs[2] = buffer;
    this.check(this.functions.Buffer_Destroy(this.destroyArgs));
  }

  /** Blocks until `event` fires, destroys it, and throws its error if it has one. */
  finish(event: Handle): void {
    try {
      this.call('Event_Await', event);
    } finally {
      this.call('Event_Destroy', event);
    }
  }

  /** The same, waiting on another thread. */
  async finishAsync(event: Handle): Promise<void> {
    if (!this.call('Event_IsReady', event)[1]) {
      const args = this.struct(event);
      const error = await promisify(this.functions.Event_Await.async)(args);
      // `finish` reports the error. Reading `args` here keeps it alive during the wait.
      if (error) this.functions.Error_Destroy(this.struct(error));
      return this.finish(args[2]);
    }
    this.finish(event);
  }

  /** A view of the plugin's memory, valid for as long as its owner lives. */
  view(address: Handle, size: bigint | number): Buffer {
    return size > 0 ? Buffer.from(this.koffi.view(address, Number(size))) : Buffer.alloc(0);
  }

  /** Calls a `void (*)(void *)` that the plugin handed out. */
  callDeleter(deleter: Handle, target: Handle): void {
    this.koffi.call(deleter, this.koffi.proto('void', ['void *']), target);
  }

  private check(error: Handle | null): void {
    if (!error) return;
    const args = this.struct(error);
    this.functions.Error_Message(args);
    const message = this.koffi.decode.string(args[3], args[4]);
    this.functions.Error_Destroy(this.struct(error));
    throw new Error(message);
  }
}
