// Keeps V8's bytecode between launches, as Python keeps its own. Node has such a cache only from 22.
import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import { cachedDataVersionTag, deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';
import { cacheFolderOf, digest, DiskCache } from '@oodseg/backend/disk-cache';
import { unlessFailing } from './unless-failing.js';

/** One installation under one release of Node takes about 3 MB. */
const MAX_BYTES = 32 * 2 ** 20;
/** A script from bytecode has lost the means to `import()`. */
const DYNAMIC_IMPORT = /\bimport\s*\(/;

/** By file. V8 itself compares only the length of a source, so each has the digest of its own. */
type Bytecode = Map<string, { source: string; code: Uint8Array }>;
type Fresh = Map<string, { source: string; script: Script }>;
type Compile = (this: Module, source: string, file: string, ...rest: unknown[]) => unknown;

function scriptOf(source: string, filename: string, cachedData?: Uint8Array): Script | undefined {
  if (!cachedData && DYNAMIC_IMPORT.test(source)) return undefined;
  try {
    return new Script(Module.wrap(source), { filename, cachedData });
  } catch {
    // Node knows what to do with an ES module or a syntax error.
    return undefined;
  }
}

/** Has `require` take bytecode from `known`, and list all that it loads and what it had to compile. */
function requireFrom(known: Bytecode): { sources: string[]; fresh: Fresh } {
  const sources: string[] = [];
  const fresh: Fresh = new Map();
  const loader = Module.prototype as Module & { _compile: Compile };
  const compileAsUsual = loader._compile;
  loader._compile = function (text, file, ...rest) {
    const source = digest(text).toString('hex');
    sources.push(source);
    const entry = known.get(file);
    const code = entry?.source === source ? entry.code : undefined;
    const script = scriptOf(text, file, code);
    if (!script) return compileAsUsual.call(this, text, file, ...rest);
    if (!code || script.cachedDataRejected) fresh.set(file, { source, script });
    const body = script.runInThisContext() as (...args: unknown[]) => unknown;
    return body.call(this.exports, this.exports, createRequire(file), this, file, dirname(file));
  };
  return { sources, fresh };
}

/**
 * From here on, CommonJS modules load from the bytecode that an earlier launch kept, unless their
 * text has changed. It is stored after a success, by when it covers every function that ran.
 * The result gives a digest of the modules that have been loaded so far.
 */
export function keepBytecode(): () => string {
  const cache = (): DiskCache => new DiskCache(cacheFolderOf('bytecode'), MAX_BYTES);
  const key = digest(import.meta.url, process.version, `${cachedDataVersionTag()}`).toString('hex');
  const stored = unlessFailing(() => cache().read(key));
  const known: Bytecode = stored ? deserialize(stored) : new Map();
  const { sources, fresh } = requireFrom(known);

  function contents(): Uint8Array {
    for (const [file, { source, script }] of fresh) {
      known.set(file, { source, code: script.createCachedData() });
    }
    return serialize(known);
  }
  process.once('exit', (status) => {
    if (status === 0 && fresh.size > 0) unlessFailing(() => cache().write(key, contents));
  });
  return () => digest(...sources.toSorted()).toString('hex');
}
