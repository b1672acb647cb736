import type { Link, Reply } from './commands.js';
import { Device } from './device.js';

/** Runs the device in this thread. A page cannot block, so only asynchronous reads work. */
export async function openLink(): Promise<Link> {
  const device = new Device(await import('onnxruntime-web/wasm'));
  return {
    description: 'ONNX Runtime in WebAssembly',
    send: (command) => void device.submit(command),
    read: (buffer) => device.submit({ kind: 'read', buffer }) as Promise<Reply>,
    close: () => undefined,
  };
}
