// 95% intervals for pixel AP, AUROC and FPR95
import { OUTLIER_LABEL, Random } from '@oodseg/core';
import { bootstrapRanking, PixelRanking } from '@oodseg/metrics';

const random = new Random(1);
const labels = { width: 100, height: 1, data: new Uint8Array(100).fill(OUTLIER_LABEL, 80) };
const perImage = Array.from({ length: 10 }, () => {
  const data = Float32Array.from(labels.data, (label) => random.normal(label === 0 ? 0 : 2));
  return new PixelRanking({ capacity: 1024 }).update({ ...labels, data }, labels);
});

console.log(bootstrapRanking(perImage, { random, repeats: 200 }).ap); // { low, high }
