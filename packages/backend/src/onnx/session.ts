import type * as Ort from 'onnxruntime-web';

export type Tensors = Readonly<Record<string, Ort.Tensor>>;

/** A compiled model. */
export interface Session {
  run(feeds: Tensors): Promise<Tensors>;
  /** As `run`, but writes into these, and reads shared memory where it lies. */
  runInto?(feeds: Tensors, results: Tensors): void;
  release(): Promise<void>;
  /** Is offered a result of `run` that nobody reads any more. Says whether it will use it again. */
  takeBack?(tensor: Ort.Tensor): boolean;
}

/** Only errors, which also reach us as such. */
export const LOG_SEVERITY = 4;

/** ONNX Runtime's configuration entries, each of whose names starts with `session.`. */
export const SESSION_CONFIG = {
  // Every session has threads of its own, which must not spin while another one works.
  force_spinning_stop: '1',
  // Adam's moments decay into denormals, which many processors handle a hundred times slower.
  set_denormal_as_zero: '1',
  // A program keeps what it was lent for as long as its session lives.
  use_external_initializer_file_buffers_directly: '1',
  'prepack.enable_parallel': '1',
};
