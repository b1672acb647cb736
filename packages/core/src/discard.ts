/** Smaller arrays are no burden, and may share their memory with others. */
const LEAST_BYTES = 2 ** 18;

let drain: MessagePort | undefined;

function closedPort(): MessagePort {
  const { port1 } = new MessageChannel();
  port1.close();
  return port1;
}

/**
 * Frees the memory of large maps that nothing will read again. V8 would run a full garbage
 * collection for every few of them, which costs more than decoding them did.
 */
export function discard(
  ...maps: readonly ({ readonly data: ArrayBufferView } | undefined)[]
): void {
  const large = maps.flatMap((map) =>
    map && map.data.byteLength >= LEAST_BYTES ? (map.data.buffer as ArrayBuffer) : [],
  );
  // What is transferred to a closed port is dropped. Node 20 has no `ArrayBuffer.transfer`.
  if (large.length > 0) (drain ??= closedPort()).postMessage(null, large);
}
