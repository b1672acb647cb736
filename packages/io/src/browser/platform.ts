import { InputError } from '@oodseg/core';
import { concatBytes } from '../bytes.js';
import { checkByteLimit, MAX_FILE_BYTES } from '../limits.js';
import { reasonOf } from '../reason.js';

/** Gathers a stream, and gives it up as soon as `check` throws at its length so far. */
async function collect(
  stream: ReadableStream<Uint8Array>,
  check?: (length: number) => void,
): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  const write = (part: Uint8Array): void => {
    check?.((length += part.length));
    parts.push(part);
  };
  await stream.pipeTo(new WritableStream({ write }));
  return concatBytes(parts);
}

/** `bytes` in the form that browser decoders take. */
export function blobOf(bytes: Uint8Array): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]);
}

/** Fetches a whole file. One of more than `maxBytes` is refused. */
export async function readBytes(url: string, maxBytes = MAX_FILE_BYTES): Promise<Uint8Array> {
  const refuse = (reason: string): never => {
    throw new InputError(`Cannot fetch ${url} (${reason}): check the address and the connection.`);
  };
  const { ok, status, body } = await fetch(url).catch((error: unknown) => refuse(reasonOf(error)));
  if (!ok || !body) return refuse(`status ${status}`);
  return collect(body, (length) => checkByteLimit(length, maxBytes, url));
}

/** Unpacks a zlib stream that should hold `length` bytes; fails as soon as it holds more. */
export function inflate(packed: Uint8Array, length: number): Promise<Uint8Array> {
  return collect(
    blobOf(packed).stream().pipeThrough(new DecompressionStream('deflate')),
    (seen) => {
      if (seen > length) throw new Error('too many pixels');
    },
  );
}

/** Packs bytes as a zlib stream. */
export function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  return collect(blobOf(bytes).stream().pipeThrough(new CompressionStream('deflate')));
}
