// Writes every package's types, for ESM and CommonJS. One compiler reads all the sources, which is
// far quicker than one for each package. It checks nothing: `npm run typecheck` does.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';
import { PACKAGES, ROOT, type Manifest } from './workspace.js';

/** The source file of each entry, by its name in `dist`. */
type Entries = Record<string, string>;

/** Those of a package's tsup entries whose types its exports name. */
async function typedEntries(folder: string, { exports }: Manifest): Promise<Entries> {
  const { default: config } = await import(pathToFileURL(join(folder, 'tsup.config.ts')).href);
  const entries = [config].flat().flatMap(({ entry }) => Object.entries(entry as Entries));
  const typed = entries.filter(([name]) => JSON.stringify(exports).includes(`/${name}.d.ts`));
  return Object.fromEntries(typed.map(([name, source]) => [name, join(folder, source)]));
}

/** Writes a declaration file under `outDir` for each source that the `modules` reach. */
function emit(modules: Entries, outDir: string): void {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const program = ts.createProgram(Object.values(modules), {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    paths: Object.fromEntries(Object.entries(modules).map(([name, source]) => [name, [source]])),
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    rootDir: ROOT,
    outDir,
  });
  const { diagnostics } = program.emit();
  if (diagnostics.length === 0) return;
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

/** Rolls the declaration files under `emitted` up into one for each entry and format. */
async function bundle(entries: Entries, emitted: string, dir: string): Promise<void> {
  const input = Object.entries(entries).map(([name, source]) => [
    name,
    join(emitted, relative(ROOT, source)).replace(/\.ts$/, '.d.ts'),
  ]);
  const build = await rollup({
    input: Object.fromEntries(input),
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    plugins: [dts()],
  });
  for (const kind of ['', 'c']) {
    await build.write({
      dir,
      entryFileNames: `[name].d.${kind}ts`,
      chunkFileNames: `shared-[hash].d.${kind}ts`,
    });
  }
}

const packages = await Promise.all(
  PACKAGES.map(async ({ folder, manifest }) => ({
    folder,
    name: manifest.name,
    entries: await typedEntries(folder, manifest),
  })),
);
const modules = packages.flatMap(({ name, entries }) =>
  Object.entries(entries).map(([entry, source]) => [
    entry === 'index' ? name : `${name}/${entry}`,
    source,
  ]),
);
const emitted = mkdtempSync(join(tmpdir(), 'oodseg-types-'));
try {
  emit(Object.fromEntries(modules), emitted);
  for (const { folder, entries } of packages) await bundle(entries, emitted, join(folder, 'dist'));
} finally {
  rmSync(emitted, { recursive: true });
}
