// Where DINOv2's class token looks
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { createBackbone, mapsAndAttention } from '@oodseg/backbones';

await useBackend();
// For a meaningful map, follow this with `await loadBackboneWeights(backbone, 'imagenet')`.
const backbone = createBackbone('dinov2-small', { initialize: false });

const { maps, attention } = mapsAndAttention(backbone, tf.zeros([1, 28, 42, 3]));
console.log(maps[0].shape, attention.shape); // [1, 2, 3, 384] and [1, 2, 3, 6]
backbone.model.dispose();
