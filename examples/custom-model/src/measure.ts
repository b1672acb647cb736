import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import type { Sample } from '@oodseg/core';
import { outlierProbability, resizeLogits } from '@oodseg/heads';
import { ConfusionMatrix, PixelRanking } from '@oodseg/metrics';

/** One line on how well a model with class logits and outlier logits does on `scenes`. */
export async function measure(
  model: tfl.LayersModel,
  scenes: Sample[],
  classCount: number,
): Promise<string> {
  const [confusion, ranking] = [new ConfusionMatrix(classCount), new PixelRanking()];
  for (const { image, labels } of scenes) {
    const { width, height } = image;
    const [classes, scores] = tf.tidy(() => {
      const input = tf.tensor4d(image.data, [1, height, width, 3], 'float32');
      const [classLogits, outlierLogits] = model.predict(input) as tf.Tensor4D[];
      return [
        tf.argMax(resizeLogits(classLogits, image), 3),
        outlierProbability(outlierLogits, image),
      ];
    });
    confusion.update(labels, { width, height, data: Uint8Array.from(await classes.data()) });
    ranking.update({ width, height, data: await scores.data<'float32'>() }, labels);
    tf.dispose([classes, scores]);
  }
  const [{ miou }, { ap, auroc }] = [confusion.compute(), ranking.compute()];
  return `mIoU ${miou.toFixed(3)}, outlier AP ${ap.toFixed(3)}, AUROC ${auroc.toFixed(3)}`;
}
