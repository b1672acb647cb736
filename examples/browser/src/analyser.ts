/// <reference types="vite/client" />
import type { Analysis, Progress, Reply, Request } from './messages.js';
import workerPath from './worker.js?worker&url';

// A worker that starts from a blob inherits the page's Content-Security-Policy. One that starts
// from a file has only the policy in that file's headers, which static hosts do not send.
const WORKER_SCRIPT = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerPath, location.href))};`], {
    type: 'text/javascript',
  }),
);

/** The network in a worker of its own. The first analysis starts it, as does the next after `stop`. */
export class Analyser {
  private worker?: Worker;
  private abandon?: () => void;

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  /** Runs the network on one image at a time. It gives nothing if it is stopped meanwhile. */
  analyse(request: Request): Promise<Analysis | undefined> {
    const worker = (this.worker ??= new Worker(WORKER_SCRIPT, { type: 'module' }));
    return new Promise((resolve, reject) => {
      this.abandon = () => resolve(undefined);
      worker.onerror = ({ message }) => reject(new Error(message ?? 'Its script did not load.'));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('progress' in data) this.onProgress(data.progress);
        else if ('analysis' in data) resolve(data.analysis);
        else reject(new Error(data.problem));
      };
      worker.postMessage(request);
    });
  }

  /** Ends the worker, and with it the backend and the model. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon?.();
  }
}
