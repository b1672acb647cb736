import type { Options } from 'tsup';

/** Builds a package's entry points as ESM and CommonJS. `scripts/declarations.ts` adds the types. */
export function packageBuild(entry: Record<string, string>, overrides: Options = {}): Options {
  return {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    shims: false,
    clean: true,
    // An import that the manifest lacks must fail the packaging checks, and not be bundled.
    skipNodeModulesBundle: true,
    removeNodeProtocol: false,
    ...overrides,
  };
}

/** Has the CommonJS build `require` what it imports on demand, and so stay off Node's slower ESM loader. */
export const REQUIRE_ON_DEMAND: Options = {
  esbuildOptions(options, { format }) {
    options.supported = { ...options.supported, 'dynamic-import': format !== 'cjs' };
  },
};
