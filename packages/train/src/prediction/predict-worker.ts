// The entry point of the threads that read, resize, draw and encode for `predictFiles`.
import { moved } from '../moved.js';
import { replyTo, type Reply } from '../worker-reply.js';
import { HOST_TASKS, type HostTasks } from './host-tasks.js';

/** `value` with a copy of each array of bytes. Those from native code cannot be moved. */
function withOwnBytes(value: unknown, copies: Map<Uint8Array, Uint8Array>): unknown {
  if (value instanceof Uint8Array) {
    if (!copies.has(value)) copies.set(value, new Uint8Array(value));
    return copies.get(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withOwnBytes(item, copies));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withOwnBytes(item, copies)]),
  );
}

/** Runs a task. The result's bytes are moved, so that the main thread copies nothing. */
export default async function runTask({
  name,
  task,
}: {
  name: keyof HostTasks;
  task: never;
}): Promise<Reply<unknown>> {
  const copies = new Map<Uint8Array, Uint8Array>();
  const reply = await replyTo(async () => withOwnBytes(await HOST_TASKS[name](task), copies));
  return moved(reply, copies.values());
}
