import type { Options } from 'tsup';

/** Builds a package's entry points as ESM and CommonJS, with types for each. */
export function packageBuild(entry: Record<string, string>, overrides: Options = {}): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    dts: true,
    shims: false,
    clean: true,
    removeNodeProtocol: false,
    ...overrides,
  };
}
