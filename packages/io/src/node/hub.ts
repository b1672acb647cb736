// Speaks only the hub's `resolve` address, as the Python client does, since mirrors serve no more.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { InputError, isInputError } from '@oodseg/core';
import { hubAddress } from '../hub-address.js';
import { reasonOf } from '../reason.js';
import { withFile, writeFileAtomic } from './files.js';

const REPLY_TIMEOUT_MS = 30_000;
const MAX_RENAMES = 5;

function cacheFolder(repo: string): string {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
  return join(HF_HUB_CACHE || join(home, 'hub'), ['models', ...repo.split('/')].join('--'));
}

async function request(address: URL, init: RequestInit = {}): Promise<Response> {
  const token = process.env.HF_TOKEN;
  const headers = {
    'accept-encoding': 'identity',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(address, { ...init, headers });
  if (response.status >= 400) throw new Error(`the hub answered ${response.status}`);
  return response;
}

/** The commit and content hash under which the cache files a download. */
async function identify(address: URL, renames = 0): Promise<{ commit: string; hash: string }> {
  const signal = AbortSignal.timeout(REPLY_TIMEOUT_MS);
  const { headers } = await request(address, { method: 'HEAD', redirect: 'manual', signal });
  const commit = /^[0-9a-f]+$/.exec(headers.get('x-repo-commit') ?? '')?.[0];
  const hash = /[0-9a-f]{32,}/.exec(headers.get('x-linked-etag') ?? headers.get('etag') ?? '')?.[0];
  if (commit && hash) return { commit, hash };
  const moved = new URL(headers.get('location') ?? address, address);
  if (moved.origin === address.origin && moved.href !== address.href && renames < MAX_RENAMES) {
    return identify(moved, renames + 1);
  }
  throw new Error('the reply is not that of a model hub');
}

/** Large files are named by their SHA-256, so a damaged download never enters the cache. */
async function* verified(response: Response, hash: string): AsyncIterable<Uint8Array> {
  const digest = createHash('sha256');
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    digest.update(chunk);
    yield chunk;
  }
  if (hash.length === 64 && digest.digest('hex') !== hash) throw new Error('wrong checksum');
}

async function download(address: URL, folder: string, file: string): Promise<string> {
  if (/^(1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? '')) {
    throw new Error('HF_HUB_OFFLINE is set');
  }
  const { commit, hash } = await identify(address);
  const blob = join(folder, 'blobs', hash);
  if (!existsSync(blob)) await writeFileAtomic(blob, verified(await request(address), hash));
  const path = join(folder, 'snapshots', commit, file);
  await withFile('write', path, async () => {
    await mkdir(dirname(path), { recursive: true });
    // Windows reserves symbolic links for administrators.
    const linking =
      process.platform === 'win32'
        ? link(blob, path)
        : symlink(relative(dirname(path), blob), path);
    await linking.catch((error: unknown) => {
      // Another process may have got there first.
      if (!existsSync(path)) throw error;
    });
  });
  await writeFileAtomic(join(folder, 'refs', 'main'), commit);
  return path;
}

/**
 * The path of a file of a Hugging Face model, in the cache that the Python libraries share. It is
 * downloaded once and found offline after that. Heeds `HF_HUB_CACHE`, `HF_HOME`, `HF_ENDPOINT`,
 * `HF_TOKEN` and `HF_HUB_OFFLINE`.
 */
export async function hubFile(repo: string, file: string): Promise<string> {
  const address = hubAddress(repo, file, process.env.HF_ENDPOINT || undefined);
  const folder = cacheFolder(repo);
  const ref = join(folder, 'refs', 'main');
  if (existsSync(ref)) {
    const path = join(folder, 'snapshots', (await readFile(ref, 'utf8')).trim(), file);
    if (existsSync(path)) return path;
  }
  try {
    return await download(address, folder, file);
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError(
      `Cannot download ${file} of ${repo} (${reasonOf((error as Error).cause ?? error)}): ` +
        'check the name and the connection, or use a local file.',
      { cause: error },
    );
  }
}
