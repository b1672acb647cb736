import type { HostValues, TensorType } from '../graph/index.js';
import type { Runtime } from '../runtime.js';

/** Computed values: on the host, on the device, or both. They never change. */
export class Stored {
  private holders = 1;
  private isDetached = false;

  private constructor(
    private readonly runtime: Runtime,
    readonly type: TensorType,
    private values?: HostValues,
    private buffer?: unknown,
  ) {}

  /** A view of its own, since compilers know values by identity, and an array may be refilled. */
  static onHost(runtime: Runtime, type: TensorType, values: HostValues): Stored {
    return new Stored(runtime, type, values.subarray());
  }

  static onDevice(runtime: Runtime, type: TensorType, buffer: unknown): Stored {
    return new Stored(runtime, type, undefined, buffer);
  }

  get isShared(): boolean {
    return this.holders > 1;
  }

  get hostValues(): HostValues | undefined {
    return this.values;
  }

  deviceBuffer(): unknown {
    if (this.values) this.buffer ??= this.runtime.upload(this.values, this.type);
    return this.buffer;
  }

  async read(): Promise<HostValues> {
    return (this.values ??= await this.runtime.read(this.buffer, this.type));
  }

  readSync(): HostValues {
    this.values ??= this.runtime.readSync?.(this.buffer, this.type);
    if (this.values) return this.values;
    throw new Error(
      'This backend cannot block in a browser: use `await tensor.data()` or `await tensor.array()`.',
    );
  }

  /**
   * Copies the array that the tensor was made from. Its owner may refill it as soon as an op has
   * returned, and here the op runs later. Owners of bytes promise not to.
   */
  detach(): this {
    if (!this.isDetached && this.buffer === undefined && this.type.dtype !== 'uint8') {
      this.values = this.values?.slice();
    }
    this.isDetached = true;
    return this;
  }

  retain(): this {
    this.holders++;
    return this;
  }

  release(): void {
    if (--this.holders === 0 && this.buffer !== undefined) this.runtime.free(this.buffer);
  }
}
