import { existsSync } from 'node:fs';
import { link, mkdir, readFile, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError, isInputError } from '@oodseg/core';
import { hubAddress } from '../hub-address.js';
import { reasonOf } from '../reason.js';
import { withFile, writeFileAtomic } from './files.js';
import { identify, verifiedContents, type HubEntry } from './hub-requests.js';

const ATTEMPTS = 3;
const PAUSE_MILLISECONDS = 250;

function cacheFolder(repo: string): string {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
  return join(HF_HUB_CACHE || join(home, 'hub'), ['models', ...repo.split('/')].join('--'));
}

/** A damaged download never enters the cache. It is tried again, unless the disk is at fault. */
async function storeBlob(blob: string, address: URL, entry: HubEntry): Promise<void> {
  for (let attempt = 1; !existsSync(blob); attempt++) {
    await writeFileAtomic(blob, verifiedContents(address, entry)).catch((error: unknown) => {
      if (isInputError(error) || attempt === ATTEMPTS) throw error;
      return setTimeout(attempt * PAUSE_MILLISECONDS);
    });
  }
}

async function download(address: URL, folder: string, file: string): Promise<string> {
  if (/^(1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? '')) {
    throw new Error('HF_HUB_OFFLINE is set');
  }
  const entry = await identify(address);
  const blob = join(folder, 'blobs', entry.hash);
  await storeBlob(blob, address, entry);
  const path = join(folder, 'snapshots', entry.commit, file);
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
  await writeFileAtomic(join(folder, 'refs', 'main'), entry.commit);
  return path;
}

/**
 * The path of a file of a Hugging Face model, in the cache that the Python libraries share. It is
 * downloaded once and found offline after that. Heeds `HF_HUB_CACHE`, `HF_HOME`, `HF_ENDPOINT`,
 * `HF_TOKEN`, `HF_HUB_OFFLINE` and `HF_HUB_DOWNLOAD_TIMEOUT`.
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
