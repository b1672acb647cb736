import { availableParallelism } from 'node:os';
import { MessageChannel, workerData } from 'node:worker_threads';
import type { Tensor } from 'onnxruntime-web';
import type { HostValues } from '../graph/index.js';
import { channelBlockOf } from './blocked/block-size.js';
import { OrtApi } from './c-api.js';
import type { Command, OnnxModel } from './commands.js';
import { Device } from './device.js';
import { DirectSession } from './direct-session.js';
import type { Session } from './session.js';
import {
  EVENTS,
  HAS_STOPPED,
  RUNS_FINISHED,
  type Greeting,
  type WorkerSetup,
} from './worker-protocol.js';

const { port, counters, threads } = workerData as WorkerSetup;

/** Wakes the main thread, which may be blocked, after counting what happened in `slot`. */
function announce(slot?: number): void {
  if (slot !== undefined) Atomics.add(counters, slot, 1);
  Atomics.add(counters, EVENTS, 1);
  Atomics.notify(counters, EVENTS);
}

const drain = new MessageChannel().port1;
drain.close();

/**
 * Frees memory now, by transferring it to a closed port. Each training step replaces every weight,
 * and the garbage collector would let many copies pile up.
 */
function discard({ buffer }: HostValues): void {
  if (buffer instanceof ArrayBuffer) drain.postMessage(null, [buffer]);
}

let api: OrtApi | undefined;

/** Linux finds the library by its name, since onnxruntime-node has loaded it. koffi is optional. */
async function openDirectly(type: typeof Tensor, model: OnnxModel): Promise<Session | undefined> {
  const koffi = process.platform === 'linux' && (await import('koffi').catch(() => undefined));
  if (!koffi) return undefined;
  api ??= new OrtApi(koffi, 'libonnxruntime.so.1');
  return new DirectSession(api, type, model, threads);
}

/** Where this package's install step keeps a copy, for when npm drops the original. */
const KEPT_RUNTIME = '../kept/node_modules/onnxruntime-node/dist/index.js';

async function start(): Promise<Greeting & { device: Device }> {
  const native = await import('onnxruntime-node')
    .catch((): Promise<typeof import('onnxruntime-node')> => import(KEPT_RUNTIME))
    .catch(() => undefined);
  if (native) {
    const description = `ONNX Runtime ${native.env.versions.node} on the CPU`;
    return {
      device: new Device(native, {
        discard,
        threads,
        openDirectly: (model) => openDirectly(native.Tensor, model),
      }),
      description,
      channelBlock: process.arch === 'x64' ? await channelBlockOf(native) : undefined,
      borrowsWeights: true,
    };
  }
  const web = await import('onnxruntime-web');
  // Left alone, it takes half of the cores, and at most four.
  web.env.wasm.numThreads = threads || availableParallelism();
  return {
    device: new Device(web),
    description:
      'ONNX Runtime in WebAssembly; for full speed run `ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node`',
  };
}

process.on('exit', () => announce(HAS_STOPPED));

void start().then(({ device, ...greeting }) => {
  async function carryOut(command: Command): Promise<void> {
    const reply = await device.submit(command);
    if (reply) {
      port.postMessage(reply);
      announce();
    } else if (command.kind === 'execute') announce(RUNS_FINISHED);
  }
  port.on('message', (commands: Command[]) => commands.forEach(carryOut));
  port.postMessage(greeting);
});
