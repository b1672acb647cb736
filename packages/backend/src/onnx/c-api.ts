import type * as Koffi from 'koffi';

/** Positions in the `OrtApi` table of onnxruntime_c_api.h, which only ever grows at its end. */
const FUNCTIONS = {
  GetErrorMessage: 2,
  CreateEnv: 3,
  CreateSessionFromArray: 8,
  Run: 9,
  CreateSessionOptions: 10,
  DisableMemPattern: 17,
  SetSessionLogSeverityLevel: 22,
  SetSessionGraphOptimizationLevel: 23,
  SetIntraOpNumThreads: 24,
  CreateTensorWithDataAsOrtValue: 49,
  CreateCpuMemoryInfo: 69,
  ReleaseEnv: 92,
  ReleaseStatus: 93,
  ReleaseMemoryInfo: 94,
  ReleaseSession: 95,
  ReleaseValue: 96,
  ReleaseSessionOptions: 100,
  AddSessionConfigEntry: 130,
};
/** The first version of the table that has them all. */
const API_VERSION = 5;

type FunctionName = keyof typeof FUNCTIONS;
type Releasable = 'Env' | 'Status' | 'MemoryInfo' | 'Session' | 'Value' | 'SessionOptions';

/** A pointer to an object of ONNX Runtime's. */
export type Handle = bigint;
/** Each fills one register. An array stands for its address. */
type Argument = bigint | number | string | ArrayBufferView;
type NativeFunction = (...args: (bigint | ArrayBufferView)[]) => Handle | null;

/** A string as C takes one. */
export function cString(text: string): Uint8Array {
  return new TextEncoder().encode(`${text}\0`);
}

/** ONNX Runtime's C API, in the library at `path`. */
export class OrtApi {
  /** Held, because koffi unloads a library that nothing refers to. */
  private readonly library: Koffi.LibraryHandle;
  private readonly table: Handle;
  private readonly functions = new Map<FunctionName, NativeFunction>();

  constructor(
    private readonly koffi: typeof Koffi,
    path: string,
  ) {
    this.library = koffi.load(path);
    const base = this.library.func('void *OrtGetApiBase()')() as Handle;
    this.table = this.entry(base, 0, 1)(BigInt(API_VERSION)) as Handle;
  }

  /** Calls a function that returns a status, and throws if that is an error. */
  call(name: FunctionName, ...args: Argument[]): void {
    const status = this.invoke(name, args);
    if (!status) return;
    const message = this.koffi.decode.string(this.invoke('GetErrorMessage', [status]));
    this.release('Status', status);
    throw new Error(message);
  }

  /** Calls a function whose last argument receives a new object. */
  create(name: FunctionName, ...args: Argument[]): Handle {
    const made = new BigUint64Array(1);
    this.call(name, ...args, made);
    return made[0];
  }

  release(kind: Releasable, handle: Handle): void {
    this.invoke(`Release${kind}`, [handle]);
  }

  /** Pointers to `arrays`. The result keeps them alive. */
  addresses(arrays: readonly ArrayBufferView[]): BigUint64Array {
    const pointers = BigUint64Array.from(arrays, (array) => this.koffi.address(array));
    return Object.assign(pointers, { arrays });
  }

  private invoke(name: FunctionName, args: readonly Argument[]): Handle | null {
    const native = this.functions.get(name) ?? this.entry(this.table, FUNCTIONS[name], args.length);
    this.functions.set(name, native);
    return native(
      ...args.map((arg) => {
        if (typeof arg === 'string') return cString(arg);
        return typeof arg === 'number' ? BigInt(arg) : arg;
      }),
    );
  }

  private entry(table: Handle, position: number, arity: number): NativeFunction {
    const { decode, proto } = this.koffi;
    const signature = proto('void *', new Array<string>(arity).fill('void *'));
    return decode(decode(table, 8 * position, 'void *'), signature) as NativeFunction;
  }
}
