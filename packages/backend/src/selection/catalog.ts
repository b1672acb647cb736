import * as tf from '@tensorflow/tfjs-core';

/** How to get one backend that `useBackend` knows by name. */
export interface KnownBackend {
  /** Makes it a registered tfjs backend, or throws one line that says why not and how to get it. */
  load(): Promise<void> | void;
  /** What to do when it is registered and still does not start. */
  readonly remedy?: string;
  /** One line for people. A compiling backend describes itself. */
  describe?(backend: tf.KernelBackend): string;
}

/** One backend for `auto` to try. */
export interface Candidate {
  readonly name: string;
  /** A cheap test, made before the backend is loaded. */
  isWorthLoading?(): Promise<boolean> | boolean;
  /** Whether it started in the form that earns it this place in the order. */
  isFast?(backend: tf.KernelBackend): boolean;
}

/** A loaded copy of tfjs-core. */
export interface CoreCopy {
  readonly version: string;
  readonly path: string;
}

/** What differs between Node and a browser. */
export interface Platform {
  readonly backends: Readonly<Record<string, KnownBackend>>;
  /** Fastest first. The cpu backend comes after them all. */
  readonly candidates: readonly Candidate[];
  loadedCores(): CoreCopy[];
}

export const CPU: KnownBackend = {
  // `../cpu.ts` imports the package, which registers it.
  load: () => undefined,
  describe: () => 'Plain JavaScript, for checking results; far too slow to train',
};

/** A backend that this platform cannot have. */
export function unavailable(name: string, reason: string): KnownBackend {
  return {
    load() {
      if (!tf.findBackendFactory(name)) throw new Error(reason);
    },
  };
}

/** The error for an optional peer that could not be imported. */
export function missingPeer(name: string, cause: unknown): Error {
  return new Error(`${name} is not installed: run \`npm install ${name}\`.`, { cause });
}

export async function loadWasm(): Promise<void> {
  if (tf.findBackendFactory('wasm')) return;
  // Inside `try`, bundlers let an import of a missing package pass.
  try {
    await import('@tensorflow/tfjs-backend-wasm');
  } catch (error) {
    throw missingPeer('@tensorflow/tfjs-backend-wasm', error);
  }
}
