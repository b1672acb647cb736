/// <reference types="vite/client" />
import type { RgbImage } from '@oodseg/core';
import type { Analysis, Progress, Reply, Request } from './messages.js';
import workerPath from './worker.js?worker&url';

// A worker that starts from a blob inherits the page's Content-Security-Policy. One that starts
// from a file has only the policy in that file's headers, which static hosts do not send.
const WORKER_SCRIPT = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerPath, location.href))};`], {
    type: 'text/javascript',
  }),
);

/** The network in a worker of its own, which a failure or another backend replaces. */
export class Analyser {
  private running?: { readonly worker: Worker; readonly backend: string };

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  /** Runs the network on `image`. Call it again only when it has settled. */
  async analyse(image: RgbImage, backend: string): Promise<Analysis> {
    if (this.running?.backend !== backend) this.stop();
    const { worker } = (this.running ??= {
      worker: new Worker(WORKER_SCRIPT, { type: 'module' }),
      backend,
    });
    try {
      return await new Promise((resolve, reject) => {
        worker.onerror = ({ message }) => reject(new Error(message ?? 'its script did not load'));
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if ('progress' in data) this.onProgress(data.progress);
          else if ('analysis' in data) resolve(data.analysis);
          else reject(new Error(data.problem));
        };
        worker.postMessage({ image, backend } satisfies Request);
      });
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  /** Ends the worker. An analysis in progress never settles. */
  stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}
