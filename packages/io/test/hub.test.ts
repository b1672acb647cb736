import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expectRefusal, folderWith } from '#testing/folders';
import { hubFile, readText } from '@oodseg/io';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

const COMMIT = 'c0'.repeat(20);
const WEIGHTS = 'the weights';
const HASH = createHash('sha256').update(WEIGHTS).digest('hex');
/** A small file has Git's name for it, and no checksum. */
const SMALL_HASH = 'ab'.repeat(20);

const disk = vi.hoisted(() => ({ isFull: false }));
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  const writeFile: typeof fs.writeFile = async (...args) => {
    await fs.writeFile(...args);
    if (disk.isFull) throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  };
  return { ...fs, writeFile };
});

type Serve = (response: ServerResponse) => unknown;
const serveWhole: Serve = (response) => response.end(WEIGHTS);

/** A stand-in for the hub that redirects as it does, and an empty cache. */
async function localHub(
  serve = serveWhole,
  hash = HASH,
): Promise<{ folder: string; requests: string[] }> {
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    const file = {
      location: '/store',
      'x-repo-commit': COMMIT,
      'x-linked-etag': `"${hash}"`,
      'x-linked-size': WEIGHTS.length,
    };
    if (url === '/store') serve(response);
    else if (url === '/me/net/resolve/main/w.bin') response.writeHead(302, file).end();
    else if (url.startsWith('/me/old/'))
      response.writeHead(307, { location: url.replace('old', 'net') }).end();
    else if (url.startsWith('/me/portal/')) response.end('<html>Log in</html>');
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
    server.close().closeAllConnections();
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

it('downloads again what was removed from under its link', async () => {
  const { folder } = await localHub();
  await hubFile('me/net', 'w.bin');
  rmSync(join(folder, 'blobs'), { recursive: true });
  expect(await readText(await hubFile('me/net', 'w.bin'))).toBe(WEIGHTS);
});

it('serves two processes that download at once', async () => {
  const waiting: ServerResponse[] = [];
  const { folder } = await localHub((response) => {
    response.write(WEIGHTS.slice(0, 4));
    if (waiting.push(response) === 2) for (const one of waiting) one.end(WEIGHTS.slice(4));
  });
  vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', '170');
  const program = `import { hubFile, readText } from '@oodseg/io';
    console.log(await readText(await hubFile('me/net', 'w.bin')));`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', program];
  const outputs = await Promise.all([0, 1].map(() => promisify(execFile)(process.execPath, flags)));
  expect(outputs.map(({ stdout }) => stdout.trim())).toEqual([WEIGHTS, WEIGHTS]);
  expect(readdirSync(join(folder, 'blobs'))).toEqual([HASH]);
});

describe('a broken download', () => {
  const cut: Serve = (response) => response.write('the', () => response.destroy());
  const page: Serve = (response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end('<p>Oops</p>');

  async function expectNothingCached(folder: string, fault: string): Promise<void> {
    await expectRefusal(() => hubFile('me/net', 'w.bin'), fault);
    expect(readdirSync(folder, { recursive: true })).toEqual(['blobs']);
  }

  it.each<[string, Serve, string]>([
    ['wrong checksum', (response) => response.end('the waights'), HASH],
    ['only 7 of its 11 bytes', (response) => response.end('the wei'), SMALL_HASH],
    ['more came than its 11 bytes', (response) => response.write(WEIGHTS.repeat(2)), SMALL_HASH],
    ['a web page', page, SMALL_HASH],
    ['answered 503', (response) => response.writeHead(503).end(), HASH],
    ['Cannot download w.bin of me/net', cut, SMALL_HASH],
  ])('stays out of the cache: %s', async (fault, serve, hash) => {
    await expectNothingCached((await localHub(serve, hash)).folder, fault);
  });

  it('is given up when it stalls', async () => {
    const replies = [cut];
    const { folder } = await localHub((response) => {
      // Only now, so that a busy machine cannot fail the question before the download.
      vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', '0.1');
      return replies.shift()?.(response) ?? response.write('the');
    });
    await expectNothingCached(folder, 'nothing came for 0.1 s');
  });

  it('is tried again', async () => {
    const replies = [cut, page, serveWhole];
    const { folder } = await localHub((response) => replies.shift()?.(response));
    expect(await readText(await hubFile('me/net', 'w.bin'))).toBe(WEIGHTS);
    expect(readdirSync(join(folder, 'blobs'))).toEqual([HASH]);
  });

  it('is not tried again on a full disk, and works once there is room', async () => {
    const { folder, requests } = await localHub();
    disk.isFull = true;
    await expectNothingCached(folder, 'the disk is full').finally(() => (disk.isFull = false));
    expect(requests.filter((url) => url === '/store')).toHaveLength(1);
    expect(await readText(await hubFile('me/net', 'w.bin'))).toBe(WEIGHTS);
  });
});

it('says why a file cannot be had', async () => {
  const { requests } = await localHub();
  await expectRefusal(() => hubFile('me/net', '../w.bin'), 'is not a file of a hub model');
  await expectRefusal(() => hubFile('me/none', 'w.bin'), 'w.bin of me/none', '404');
  await expectRefusal(() => hubFile('me/portal', 'w.bin'), 'not that of a model hub');
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  await expectRefusal(() => hubFile('me/net', 'w.bin'), 'HF_HUB_OFFLINE');
  expect(requests).toHaveLength(2);
});
