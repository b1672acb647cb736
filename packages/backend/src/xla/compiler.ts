import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { digest, DiskCache } from '../disk-cache.js';
import { allocate, conv, input } from '../graph/index.js';
import { COMMON_FLAGS, CUDA_FLAGS } from './options.js';
import type { Handle } from './pjrt/api.js';
import type { PjrtClient } from './pjrt/client.js';
import { encodeCompileOptions, type XlaFlags } from './pjrt/compile-options.js';
import type { Plugin } from './pjrt/plugin.js';
import { emitStableHlo } from './stablehlo/emit.js';

const MAX_CACHE_BYTES = 2 * 1024 ** 3;

/** Has XLA keep its timings of cuDNN and cuBLAS, which serve every program with the same layers. */
function autotuneFlags(folder: string): XlaFlags {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return { xla_gpu_per_fusion_autotune_cache_dir: folder };
  } catch {
    // The program cache warns of the same folder.
    return {};
  }
}

/** Turns StableHLO into loaded executables, from the disk where it can. */
export class Compiler {
  private readonly cache: DiskCache;
  private readonly fingerprint: Uint8Array;
  private readonly flags: XlaFlags;
  /** These only affect speed, so any that the plugin's release does not know is left out. */
  private readonly tuning: Map<string, XlaFlags[string]>;
  private needsCudnn: boolean;

  constructor(
    private readonly client: PjrtClient,
    { isCuda, version }: Plugin,
    { cacheFolder, flags }: { cacheFolder: string; flags?: XlaFlags },
  ) {
    const machine = digest(version, client.platformVersion(), client.deviceKind());
    const autotuneFolder = join(cacheFolder, `autotune-${machine.toString('hex', 0, 8)}`);
    this.tuning = new Map(
      isCuda ? Object.entries({ ...CUDA_FLAGS, ...autotuneFlags(autotuneFolder) }) : [],
    );
    this.needsCudnn = isCuda;
    this.flags = { ...COMMON_FLAGS, ...flags };
    const settings = JSON.stringify([CUDA_FLAGS, this.flags, process.env.XLA_FLAGS]);
    this.fingerprint = digest(machine, settings);
    this.cache = new DiskCache(join(cacheFolder, 'programs'), MAX_CACHE_BYTES);
  }

  executableFor(stableHlo: string): Handle {
    if (this.needsCudnn && stableHlo.includes('stablehlo.convolution')) this.startCudnn();
    return this.loadOrCompile(stableHlo);
  }

  /**
   * XLA starts cuDNN on first use, which fails while it records a CUDA graph ("No DNN support for
   * stream"). A program from the cache would get there first, so one convolution runs outside a graph.
   */
  private startCudnn(): void {
    const { client } = this;
    const shapes = [
      [1, 8, 8, 8],
      [3, 3, 8, 8],
    ];
    const inputs = shapes.map((shape) => input({ dtype: 'float32', shape }));
    const window = { strides: [1, 1], pads: [1, 1, 1, 1], dilations: [1, 1], groups: 1 } as const;
    const text = emitStableHlo(
      { inputs, outputs: [conv(inputs[0], inputs[1], window)] },
      new Map(),
    );
    const executable = this.loadOrCompile(text, { xla_gpu_enable_command_buffer: 'FUSION' });
    const buffers = inputs.map((x) => client.upload(allocate(x), x));
    const { outputs, done } = client.execute(executable, buffers, [], 1);
    client.api.finish(done);
    for (const buffer of [...buffers, ...outputs]) client.api.destroyBuffer(buffer);
    client.api.call('LoadedExecutable_Destroy', executable);
    this.needsCudnn = false;
  }

  private loadOrCompile(stableHlo: string, overrides: XlaFlags = {}): Handle {
    const key = digest(this.fingerprint, stableHlo).toString('hex');
    const cached = this.cache.read(key);
    try {
      if (cached) return this.client.deserialize(cached);
    } catch {
      // The plugin refuses it, as after a change of driver, so it is compiled anew.
    }
    const executable = this.compile(stableHlo, overrides);
    this.store(key, this.client.serialize(executable));
    return executable;
  }

  /** A full or read-only disk costs a compilation next time, so it is only a warning. */
  private store(key: string, program: Uint8Array): void {
    try {
      this.cache.write(key, () => program);
    } catch (error) {
      process.emitWarning(
        `A compiled program was not cached (${(error as Error).message}): set OODSEG_CACHE to a writable folder.`,
      );
    }
  }

  private compile(stableHlo: string, overrides: XlaFlags): Handle {
    const options = encodeCompileOptions({
      ...Object.fromEntries(this.tuning),
      ...this.flags,
      ...overrides,
    });
    try {
      return this.client.compile(stableHlo, options);
    } catch (error) {
      const refused = /\boption:? '?(xla_\w+)/.exec((error as Error).message)?.[1];
      if (refused && this.tuning.delete(refused)) return this.compile(stableHlo, overrides);
      throw error;
    }
  }
}
