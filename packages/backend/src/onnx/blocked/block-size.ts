import type * as Ort from 'onnxruntime-web';
import { ModelBuilder } from '../model-builder.js';

/** The channels in a block, which depend on the processor: 16 with AVX-512, and else 8. */
export async function channelBlockOf({
  InferenceSession,
  Tensor,
}: Pick<typeof Ort, 'InferenceSession' | 'Tensor'>): Promise<number> {
  const model = new ModelBuilder();
  const shape = [1, 4, 1, 1];
  const input = model.input({ dtype: 'float32', shape });
  const blocks = model.operator('ReorderInput', [input], {}, 'com.microsoft.nchwc');
  const output = model.output(model.operator('Size', [blocks]), { dtype: 'int64', shape: [] });
  const options = { graphOptimizationLevel: 'disabled', intraOpNumThreads: 1 } as const;
  const session = await InferenceSession.create(model.finish(), options);
  const results = await session.run({ [input]: new Tensor(new Float32Array(4), shape) });
  await session.release();
  return Number(results[output].data[0]);
}
