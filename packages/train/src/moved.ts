import { Tinypool } from 'tinypool';

/** A worker's reply, whose `arrays` reach the main thread without a copy. The worker loses them. */
export function moved<Reply>(reply: Reply, arrays: Iterable<ArrayBufferView>): Reply {
  return Tinypool.move({
    [Tinypool.transferableSymbol]: Array.from(arrays, ({ buffer }) => buffer),
    [Tinypool.valueSymbol]: reply,
  } as never) as Reply;
}
