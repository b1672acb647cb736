import { isInputError } from '@oodseg/core';
import type { Host } from './host.js';
import type { Input } from './inputs.js';
import type { Legend } from './legend.js';
import type { ModelQueue } from './model-queue.js';
import type { ClaimOutputs } from './output-folder.js';

/** An input, with the stem of its files and its place among all inputs. */
export interface NamedInput extends Input {
  readonly stem: string;
  readonly index: number;
}

/** What became of one input. A damaged video has both files and a failure. */
export interface Outcome {
  readonly files?: string[];
  readonly failure?: string;
  readonly notes?: string[];
}

/** What all the inputs of one run share. */
export interface Job {
  readonly queue: ModelQueue;
  readonly host: Host;
  readonly claim: ClaimOutputs;
  readonly legend: Legend;
  readonly format?: string;
  readonly signal?: AbortSignal;
  /** Called once for each input. */
  readonly report: (input: NamedInput, outcome: Outcome) => void;
  readonly onFrame?: (input: string, done: number, total: number) => void;
}

/** The outcome of a fault in an input. Any other error is thrown on. */
export function failed(error: unknown): { failure: string } {
  if (isInputError(error)) return { failure: error.message };
  throw error;
}

/** An input that got no prediction, or a damaged video that got one only in part. */
export interface PredictFailure {
  readonly input: string;
  /** One line that names the file, the cause and the remedy. */
  readonly message: string;
}
