// Pixel AP, AUROC and FPR95 of an outlier score
import { OUTLIER_LABEL } from '@oodseg/core';
import { PixelRanking } from '@oodseg/metrics';

const size = { width: 4, height: 1 };
const labels = { ...size, data: Uint8Array.of(0, 0, OUTLIER_LABEL, OUTLIER_LABEL) };
const scores = { ...size, data: Float32Array.of(0.1, 0.4, 0.35, 0.8) };

const ranking = new PixelRanking();
ranking.update(scores, labels); // Once for each image
const { ap, auroc, fpr95 } = ranking.compute();
console.log(ap, auroc, fpr95); // 0.833, 0.75, 0.5
