import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expectRefusal, folderWith } from '#testing/folders';
import { hubFile, readText } from '@oodseg/io';
import { expect, it, onTestFinished, vi } from 'vitest';

const COMMIT = 'c0'.repeat(20);
const WEIGHTS = 'the weights';
const HASH = createHash('sha256').update(WEIGHTS).digest('hex');

/** A stand-in for the hub that redirects as it does, and an empty cache. */
async function localHub(served = WEIGHTS): Promise<{ folder: string; requests: string[] }> {
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    const file = { location: '/store', 'x-repo-commit': COMMIT, 'x-linked-etag': `"${HASH}"` };
    if (url === '/store') response.end(served);
    else if (url === '/me/net/resolve/main/w.bin') response.writeHead(302, file).end();
    else if (url.startsWith('/me/old/'))
      response.writeHead(307, { location: url.replace('old', 'net') }).end();
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cache = await folderWith();
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  vi.stubEnv('HF_HUB_CACHE', cache);
  vi.stubEnv('HF_HUB_OFFLINE', '');
  vi.stubEnv('HF_TOKEN', '');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
  });
  return { folder: join(cache, 'models--me--net'), requests };
}

it('downloads into the standard cache, and asks nothing the second time', async () => {
  const { folder, requests } = await localHub();
  const [path, twin] = await Promise.all([hubFile('me/net', 'w.bin'), hubFile('me/net', 'w.bin')]);
  expect([path, twin]).toEqual([join(folder, 'snapshots', COMMIT, 'w.bin'), path]);
  expect(await readText(path)).toBe(WEIGHTS);
  expect(readdirSync(join(folder, 'blobs'))).toEqual([HASH]);
  requests.length = 0;
  expect(await hubFile('me/net', 'w.bin')).toBe(path);
  expect(requests).toEqual([]);
});

it('follows a renamed model', async () => {
  await localHub();
  expect(await readText(await hubFile('me/old', 'w.bin'))).toBe(WEIGHTS);
});

it('keeps a damaged download out of the cache', async () => {
  const { folder } = await localHub('the wei');
  await expectRefusal(() => hubFile('me/net', 'w.bin'), 'w.bin of me/net', 'wrong checksum');
  expect(readdirSync(join(folder, 'blobs'))).toEqual([]);
});

it('says why a file cannot be had', async () => {
  const { requests } = await localHub();
  await expectRefusal(() => hubFile('me/net', '../w.bin'), 'is not a file of a hub model');
  await expectRefusal(() => hubFile('me/none', 'w.bin'), 'w.bin of me/none', '404');
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  await expectRefusal(() => hubFile('me/net', 'w.bin'), 'HF_HUB_OFFLINE');
  expect(requests).toHaveLength(1);
});
