import type { Options } from 'tsup';

/** For each source file that imports tfjs, esbuild's CommonJS would copy its 700 exports on loading. */
const plainTfjsRequires: NonNullable<Options['plugins']>[number] = {
  name: 'plain-tfjs-requires',
  renderChunk: (code) => ({
    code: code.replaceAll(/__toESM\((require\("@tensorflow\/tfjs-(?:core|layers)"\)), 1\)/g, '$1'),
  }),
};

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
    plugins: [plainTfjsRequires],
    ...overrides,
  };
}

/** Has the CommonJS build `require` what it imports on demand, and so stay off Node's slower ESM loader. */
export const REQUIRE_ON_DEMAND: Options = {
  esbuildOptions(options, { format }) {
    options.supported = { ...options.supported, 'dynamic-import': format !== 'cjs' };
  },
};
