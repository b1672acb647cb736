import { cacheFolderOf } from '../disk-cache.js';
import { allocate, type Graph, type HostValues, type TensorType } from '../graph/index.js';
import type { CompileOptions, Program, Runtime } from '../runtime.js';
import { compileGraph, type Device } from './compile.js';
import { Compiler } from './compiler.js';
import { explain, explained } from './errors.js';
import { CUDA_CLIENT_OPTIONS } from './options.js';
import type { Gpu } from './passes/optimize.js';
import type { Handle } from './pjrt/api.js';
import { PjrtClient } from './pjrt/client.js';
import type { XlaFlags } from './pjrt/compile-options.js';
import { findPlugin, loadPlugin, type Plugin } from './pjrt/plugin.js';

/** Enough to keep the device busy. More would only hold the memory of their inputs and outputs. */
const MAX_QUEUED_RUNS = 3;

/** An object, because the plugin reuses the addresses of freed buffers. */
export interface DeviceBuffer {
  readonly handle: Handle;
}

export interface XlaOptions {
  /** The path of a PJRT plugin. Default: `PJRT_PLUGIN`, else the one in JAX's CUDA wheel. */
  readonly plugin?: string;
  /** For compiled programs. Default: `$OODSEG_CACHE/xla`, else `~/.cache/oodseg/xla`. */
  readonly cacheFolder?: string;
  /** XLA's own options, over ours. */
  readonly flags?: XlaFlags;
  /** Whether to use our fused kernels where they suit the GPU. Default: unless `OODSEG_KERNELS=0`. */
  readonly kernels?: boolean;
}

/** Runs graphs on the first device of a PJRT plugin. */
export class XlaRuntime implements Runtime<DeviceBuffer>, Device<DeviceBuffer> {
  readonly description: string;
  /** Programs then stay in the cache from one checkpoint to the next. */
  readonly prefersConstantWeights = false;
  readonly gpu?: Gpu;
  readonly client: PjrtClient;
  private readonly compiler: Compiler;
  private readonly queue: Handle[] = [];
  private reads: Promise<unknown> = Promise.resolve();
  private isDisposed = false;

  constructor(plugin: Plugin, options: XlaOptions) {
    const {
      cacheFolder = cacheFolderOf('xla'),
      flags,
      kernels = process.env.OODSEG_KERNELS !== '0',
    } = options;
    this.client = new PjrtClient(plugin.api, plugin.isCuda ? CUDA_CLIENT_OPTIONS : {});
    this.description = `XLA on ${this.client.deviceKind()}`;
    const { compute_capability: capability, core_count: cores } = this.client.deviceAttributes();
    if (kernels && plugin.isCuda)
      this.gpu = { capability: parseFloat(`${capability}`), cores: Number(cores) };
    this.compiler = new Compiler(this.client, plugin, { cacheFolder, flags });
  }

  compile(graph: Graph, options: CompileOptions): Program<DeviceBuffer> {
    return compileGraph(this, graph, options);
  }

  load(stableHlo: string, outputCount: number): Program<DeviceBuffer> {
    const executable = explained(() => this.compiler.executableFor(stableHlo));
    return {
      execute: (inputs, shared) =>
        explained(() => {
          this.waitForQueue(MAX_QUEUED_RUNS - 1);
          const handles = inputs.map(({ handle }) => handle);
          const { outputs, done } = this.client.execute(executable, handles, shared, outputCount);
          this.queue.push(done);
          return Array.from(outputs, (handle) => ({ handle }));
        }),
      dispose: () => {
        if (this.isDisposed) return;
        this.waitForQueue(0);
        this.client.api.call('LoadedExecutable_Destroy', executable);
      },
    };
  }

  upload(values: HostValues, type: TensorType): DeviceBuffer {
    return { handle: explained(() => this.client.upload(values, type)) };
  }

  async read({ handle }: DeviceBuffer, type: TensorType): Promise<HostValues> {
    const values = allocate(type);
    const copied = explained(() => this.client.download(handle, values));
    // One wait at a time, since each takes a thread from the pool that Node's file calls share.
    const done = this.reads.then(() => this.client.api.finishAsync(copied));
    this.reads = done.catch(() => undefined);
    await done.catch((error: unknown) => Promise.reject(explain(error)));
    return values;
  }

  readSync({ handle }: DeviceBuffer, type: TensorType): HostValues {
    const values = allocate(type);
    explained(() => this.client.api.finish(this.client.download(handle, values)));
    return values;
  }

  free({ handle }: DeviceBuffer): void {
    if (!this.isDisposed) this.client.api.destroyBuffer(handle);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.waitForQueue(0);
    void this.reads.then(() => this.client.destroy());
  }

  private waitForQueue(length: number): void {
    for (const done of this.queue.splice(0, Math.max(0, this.queue.length - length))) {
      try {
        this.client.api.finish(done);
      } catch {
        // A failed run's outputs carry its error, and so does whatever is computed from them.
      }
    }
  }
}

/** Starts XLA, or throws one line that says why it cannot start and how to get it. */
export async function createXlaRuntime(options: XlaOptions = {}): Promise<XlaRuntime> {
  const path = options.plugin ?? findPlugin();
  try {
    return new XlaRuntime(await loadPlugin(path), options);
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    throw new Error(
      `The PJRT plugin ${path} did not start (${reason}): check that \`nvidia-smi\` shows a GPU and that the wheel suits its driver.`,
      { cause: error },
    );
  }
}
