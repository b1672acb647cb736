// Speaks only the hub's `resolve` address, as the Python client does, since mirrors serve no more.
import { createHash } from 'node:crypto';

const USUAL_TIMEOUT_SECONDS = 30;
const MAX_RENAMES = 5;

/** What the hub says of a file before it is downloaded. */
export interface HubEntry {
  readonly commit: string;
  /** Names the contents. For a large file, it is their SHA-256. */
  readonly hash: string;
  readonly bytes?: number;
}

function timeoutSeconds(): number {
  const given = Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT);
  return given > 0 ? given : USUAL_TIMEOUT_SECONDS;
}

async function request(address: URL, init: RequestInit): Promise<Response> {
  const token = process.env.HF_TOKEN;
  const headers = {
    'accept-encoding': 'identity',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(address, { ...init, headers });
  if (response.status >= 400) throw new Error(`the hub answered ${response.status}`);
  return response;
}

/** Asks the hub about a file, and follows a model that has been renamed. */
export async function identify(address: URL, renames = 0): Promise<HubEntry> {
  const signal = AbortSignal.timeout(Math.ceil(1000 * timeoutSeconds()));
  const { ok, headers } = await request(address, { method: 'HEAD', redirect: 'manual', signal });
  const commit = /^[0-9a-f]+$/.exec(headers.get('x-repo-commit') ?? '')?.[0];
  const hash = /[0-9a-f]{32,}/.exec(headers.get('x-linked-etag') ?? headers.get('etag') ?? '')?.[0];
  // The length of a redirection is not that of the file.
  const length = headers.get('x-linked-size') ?? (ok ? headers.get('content-length') : null);
  if (commit && hash) return { commit, hash, bytes: Number(length) || undefined };
  const moved = new URL(headers.get('location') ?? address, address);
  if (moved.origin === address.origin && moved.href !== address.href && renames < MAX_RENAMES) {
    return identify(moved, renames + 1);
  }
  throw new Error('the reply is not that of a model hub');
}

/** The file's contents. It throws, at the latest after the last piece, unless they fit `entry`. */
export async function* verifiedContents(
  address: URL,
  { hash, bytes }: HubEntry,
): AsyncIterable<Uint8Array> {
  const controller = new AbortController();
  const seconds = timeoutSeconds();
  const stall = setTimeout(
    () => controller.abort(new Error(`nothing came for ${seconds} s`)),
    1000 * seconds,
  );
  try {
    const { headers, body } = await request(address, { signal: controller.signal });
    if (
      headers.get('content-type')?.startsWith('text/html') &&
      !address.pathname.endsWith('.html')
    ) {
      throw new Error('a web page came in its place');
    }
    const digest = createHash('sha256');
    let received = 0;
    for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
      received += chunk.length;
      if (received > (bytes ?? Infinity)) throw new Error(`more came than its ${bytes} bytes`);
      digest.update(chunk);
      yield chunk;
      stall.refresh();
    }
    if (received < (bytes ?? 0)) throw new Error(`only ${received} of its ${bytes} bytes came`);
    if (hash.length === 64 && digest.digest('hex') !== hash) throw new Error('wrong checksum');
  } finally {
    clearTimeout(stall);
    controller.abort();
  }
}
