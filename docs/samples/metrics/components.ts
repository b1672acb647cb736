// SegmentMeIfYouCan's component metrics
import { OUTLIER_LABEL } from '@oodseg/core';
import { ComponentMetrics } from '@oodseg/metrics';

// An obstacle of 400 pixels, of which the score finds 300.
const size = { width: 40, height: 40 };
const labels = { ...size, data: new Uint8Array(1600).fill(OUTLIER_LABEL, 0, 400) };
const scores = { ...size, data: new Float32Array(1600).fill(0.9, 0, 300) };

const { obstacle } = new ComponentMetrics(0.5).update(scores, labels).compute();
console.log(obstacle.siou, obstacle.ppv, obstacle.meanF1); // 0.75, 1, 1
