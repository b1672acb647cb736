import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PjrtApi } from './api.js';

const INSTALL = 'pip install "jax[cuda13]"';

/** The NVIDIA driver's control device, on Linux and under WSL. */
const DRIVER_FILES = ['/dev/nvidiactl', '/dev/dxg'];

/** In loading order. Once loaded, the plugin and cuDNN find them by name. */
const CUDA_LIBRARIES = ['cudart', 'nvJitLink', 'nvrtc', 'cublasLt', 'cublas', 'cudnn'];

/** A loaded PJRT plugin. */
export interface Plugin {
  readonly api: PjrtApi;
  readonly isCuda: boolean;
  /** Differs between builds of the plugin. */
  readonly version: string;
}

function entriesOf(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** Where Python would import from. Python plays no other part. */
function pythonPath(): string[] {
  const script = 'import sys; print(*sys.path, sep="\\n")';
  const { stdout } = spawnSync(process.env.OODSEG_PYTHON ?? 'python3', ['-c', script]);
  return stdout ? stdout.toString().split('\n').filter(Boolean) : [];
}

/** The file that `PJRT_PLUGIN` names, else the one in JAX's CUDA wheel. */
export function findPlugin(): string {
  const named = process.env.PJRT_PLUGIN;
  if (named) {
    if (statSync(named, { throwIfNoEntry: false })?.isFile()) return realpathSync(named);
    throw new Error(
      `PJRT_PLUGIN names ${named}, which is not a file: point it at xla_cuda_plugin.so from \`${INSTALL}\`.`,
    );
  }
  if (!DRIVER_FILES.some(existsSync)) {
    throw new Error(
      `No NVIDIA driver is running here: xla needs Linux, an NVIDIA GPU and \`${INSTALL}\`.`,
    );
  }
  const found = pythonPath()
    .flatMap((folder) => entriesOf(join(folder, 'jax_plugins')).reverse())
    .map((folder) => join(folder, 'xla_cuda_plugin.so'))
    .find(existsSync);
  if (found) return realpathSync(found);
  throw new Error(
    `XLA's CUDA plugin was not found: run \`${INSTALL}\`, or set PJRT_PLUGIN to its xla_cuda_plugin.so.`,
  );
}

/** The libraries of the `nvidia-*` wheels that are installed beside the plugin's own. */
function cudaLibraries(plugin: string): string[] {
  const wheels = entriesOf(resolve(plugin, '../../../nvidia'));
  const files = wheels.flatMap((wheel) => entriesOf(join(wheel, 'lib')));
  return CUDA_LIBRARIES.flatMap((name) =>
    files.filter((file) => new RegExp(`/lib${name}\\.so\\.\\d+$`).test(file)),
  );
}

/** Plugins and their libraries cannot be unloaded safely, so they are held for good. */
const loaded = new Map<string, Plugin & { libraries: unknown[] }>();

export async function loadPlugin(path: string): Promise<Plugin> {
  const koffi = await import('koffi').catch(() => {
    throw new Error('The optional dependency koffi is missing: run `npm install koffi`.');
  });
  let plugin = loaded.get(path);
  if (!plugin) {
    // XLA's failures reach us as errors. Its log would repeat each of them over many lines.
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
    const isCuda = /cuda[^/]*(\/[^/]*)?$/.test(path);
    const libraries = isCuda ? cudaLibraries(path).map((file) => koffi.load(file)) : [];
    const version = [path, ...(isCuda ? cudaLibraries(path) : [])]
      .map((file) => statSync(file))
      .map(({ size, mtimeMs }) => `${size}@${mtimeMs}`)
      .join();
    plugin = { api: new PjrtApi(koffi, path), isCuda, version, libraries };
    loaded.set(path, plugin);
  }
  return plugin;
}
