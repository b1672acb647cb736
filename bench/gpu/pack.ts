// npm run gpu:pack -- DIR: packs Node, the command line and `npm run gpu` for a Linux x64 host that
// has no Node and no network. There, `bash DIR/run.sh gpu|oodseg ARGS` runs them from the checkout.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Options } from 'tsup';

const PROGRAMS = {
  gpu: 'bench/gpu/main.ts',
  launch: 'bench/gpu/launch.ts',
  oodseg: 'bench/gpu/oodseg.ts',
};

/** Each package's worker entries, at the paths where the packages look for them. */
async function findWorkers(): Promise<Record<string, string>> {
  const workers: Record<string, string> = {};
  for (const name of readdirSync('packages')) {
    const config = (await import(resolve('packages', name, 'tsup.config.ts'))) as {
      default: Options | Options[];
    };
    const entries = [config.default].flat().flatMap(({ entry = {} }) => Object.entries(entry));
    for (const [entry, source] of entries.filter(([entry]) => entry.endsWith('-worker'))) {
      workers[`node_modules/@oodseg/${name}/${entry}`] = join('packages', name, source);
    }
  }
  return workers;
}

/** Packages that load files of their own and so cannot be bundled, each with one that uses it. */
const WHOLE_PACKAGES = {
  '@napi-rs/image': 'io',
  'fs-native-extensions': 'train',
  koffi: 'backend',
  'onnxruntime-node': 'backend',
  sharp: 'io',
  tinypool: 'train',
};

const OTHER_PLATFORMS =
  /\/(darwin|win32|arm64)$|prebuilds\/(?!linux-x64)|musl|wasm|providers_(cuda|tensorrt)/;

const RUN = `set -e
here=$(dirname "$0") home=\${TMPDIR:-/tmp}/oodseg-$(cat "$(dirname "$0")"/*.tar.xz | cksum | tr ' ' -)
unpack() { mkdir -p "$home" && for part in "$here"/*.tar.xz; do tar -C "$home" -xf "$part"; done; }
lend() { ln -sfn "$PWD/packages/pretrained/weights" "$home/weights"; }
{ flock 9; [ -e "$home/ready" ] || { unpack && lend && touch "$home/ready"; }; } 9>"$home.lock"
exec "$home/node" "$home/programs/$1.js" "\${@:2}"
`;

async function archive(path: string, fill: (folder: string) => unknown): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'oodseg-pack-'));
  await fill(folder);
  execFileSync('tar', ['-C', folder, '-cJf', `${path}.partial`, '.'], {
    env: { ...process.env, XZ_OPT: '--x86 --lzma2=preset=6' },
  });
  renameSync(`${path}.partial`, path);
  rmSync(folder, { recursive: true });
}

function copyRuntime(folder: string): void {
  execFileSync('strip', ['-o', join(folder, 'node'), process.execPath]);
  for (const [name, user] of Object.entries(WHOLE_PACKAGES)) {
    // pnpm keeps a package in one folder with links to its dependencies.
    const withDependencies = realpathSync(`packages/${user}/node_modules/${name}`).slice(
      0,
      -name.length,
    );
    cpSync(withDependencies, join(folder, 'node_modules'), {
      recursive: true,
      dereference: true,
      filter: (path) => !OTHER_PLATFORMS.test(path.slice(withDependencies.length)),
    });
  }
}

async function bundle(folder: string, programs: Record<string, string>): Promise<void> {
  const workers = await findWorkers();
  await build({
    entryPoints: { ...programs, ...workers },
    outdir: join(folder, 'programs'),
    bundle: true,
    // The root's maps every package to its source. A package's own would bring in `dist` as well.
    tsconfig: 'tsconfig.json',
    platform: 'node',
    format: 'esm',
    logLevel: 'error',
    external: [...Object.keys(WHOLE_PACKAGES), 'onnxruntime-web', '@tensorflow/tfjs-backend-wasm'],
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
  });
  for (const path of ['.', ...Object.keys(workers).map(dirname)]) {
    writeFileSync(join(folder, 'programs', path, 'package.json'), '{ "type": "module" }');
  }
}

const [out, ...extras] = process.argv.slice(2);
if (!out) throw new Error('Name the folder to write: npm run gpu:pack -- DIR [NAME=SCRIPT...]');
const programs = { ...PROGRAMS, ...Object.fromEntries(extras.map((extra) => extra.split('='))) };
mkdirSync(out, { recursive: true });
const runtime = resolve(out, 'runtime.tar.xz');
if (!existsSync(runtime)) await archive(runtime, copyRuntime);
await archive(resolve(out, 'programs.tar.xz'), (folder) => bundle(folder, programs));
writeFileSync(join(out, 'run.sh'), RUN);
