import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

/** A running registry. */
export interface Registry {
  readonly url: string;
  close(): void;
}

/**
 * An npm registry on localhost that holds the tarballs in `folder`, so that they are installed by
 * name, as published ones would be. It is also a proxy that refuses every connection.
 */
export async function serveTarballs(folder: string): Promise<Registry> {
  const files = new Map<string, Buffer | string>();
  const server = createServer(({ url = '/' }, response) => {
    const file = files.get(decodeURIComponent(url.slice(1)));
    response.writeHead(file ? 200 : 404).end(file);
  });
  server.on('connect', (_, socket) => {
    socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  for (const file of readdirSync(folder)) {
    const bytes = readFileSync(join(folder, file));
    const text = execFileSync('tar', ['-xOzf', join(folder, file), 'package/package.json']);
    const manifest = JSON.parse(text.toString());
    const integrity = `sha512-${createHash('sha512').update(bytes).digest('base64')}`;
    const { name, version } = manifest;
    const versions = { [version]: { ...manifest, dist: { tarball: `${url}/${file}`, integrity } } };
    files.set(file, bytes);
    files.set(name, JSON.stringify({ name, 'dist-tags': { latest: version }, versions }));
  }
  return { url, close: () => void server.close() };
}
