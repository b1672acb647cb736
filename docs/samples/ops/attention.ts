// Self-attention over normalised tokens
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { attention, layerNorm } from '@oodseg/ops';

await useBackend();
const tokens = tf.randomNormal<tf.Rank.R3>([2, 10, 32]); // 2 images of 10 tokens
const normed = layerNorm(tokens, tf.ones([32]), tf.zeros([32]));
const mixed = attention(normed, normed, normed, { heads: 4 });
console.log(mixed.shape); // [2, 10, 32]
