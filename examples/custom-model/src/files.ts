// TensorFlow.js's own format. With tfjs-node, `model.save('file://…')` does the same.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { writeFileAtomic } from '@oodseg/io';

/** Writes `model.json` and `weights.bin` into `dir`. */
export async function save(model: tfl.LayersModel, dir: string): Promise<void> {
  await model.save(
    tf.io.withSaveHandler(async (artifacts) => {
      const { modelTopology, weightSpecs, weightData } = artifacts;
      const weightsManifest = [{ paths: ['weights.bin'], weights: weightSpecs }];
      const weights = new Uint8Array(tf.io.CompositeArrayBuffer.join(weightData));
      await writeFileAtomic(join(dir, 'weights.bin'), weights);
      await writeFileAtomic(
        join(dir, 'model.json'),
        JSON.stringify({ modelTopology, weightsManifest }),
      );
      return { modelArtifactsInfo: tf.io.getModelArtifactsInfoForJSON(artifacts) };
    }),
  );
}

/** Reads what {@link save} wrote. Importing `@oodseg/heads` has registered the head's layers. */
export async function load(dir: string): Promise<tfl.LayersModel> {
  const json = JSON.parse(await readFile(join(dir, 'model.json'), 'utf8')) as tf.io.ModelJSON;
  const { buffer } = new Uint8Array(await readFile(join(dir, 'weights.bin')));
  const specs = tf.io.getWeightSpecs(json.weightsManifest);
  return tfl.loadLayersModel(
    tf.io.fromMemory(tf.io.getModelArtifactsForJSONSync(json, specs, buffer)),
  );
}
