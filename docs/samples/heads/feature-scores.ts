// Scores from the distance to inlier features
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { knnScore, mahalanobisScore } from '@oodseg/heads';

await useBackend();
const features = tf.tensor4d([1, 0, -1, 0], [1, 1, 2, 2]); // A familiar pixel and a strange one
const inliers = tf.tensor2d([1, 0, 0, 1], [2, 2]);

console.log(await knnScore(features, inliers, 1).data()); // 0, √2
const gaussians = { means: inliers, whitening: tf.eye(2) };
console.log(await mahalanobisScore(features, gaussians).data()); // 0, 2
