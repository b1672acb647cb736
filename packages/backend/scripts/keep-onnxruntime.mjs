// onnxruntime-node ships its CPU runtime. But on Linux x64 its postinstall also downloads CUDA files
// from outside the registry, and where that fails npm removes the whole package. This runs before
// it, and copies the CPU runtime into our own folder. It downloads nothing.
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const kept = fileURLToPath(new URL('../kept/node_modules', import.meta.url));

/** Copies `parts` of the package `name`, as the file `importer` finds it. Returns its main file. */
function keep(name, importer, parts) {
  const main = createRequire(importer).resolve(name);
  const folder = main.slice(0, main.lastIndexOf('/dist/'));
  for (const part of ['package.json', 'dist', ...parts]) {
    cpSync(join(folder, part), join(kept, name, part), { recursive: true });
  }
  return main;
}

if (process.platform === 'linux' && process.arch === 'x64') {
  try {
    const main = keep('onnxruntime-node', import.meta.url, ['bin/napi-v6/linux/x64']);
    keep('onnxruntime-common', main, []);
  } catch (error) {
    // The runtime is optional, so its absence must not fail the install.
    console.warn(`oodseg kept no copy of onnxruntime-node: ${error.message}`);
  }
}
