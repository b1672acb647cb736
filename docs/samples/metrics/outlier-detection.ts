// How many unknown objects are found and flagged
import { encodeMask, OUTLIER_LABEL } from '@oodseg/core';
import { instanceOverlaps, OutlierDetection } from '@oodseg/metrics';

// Two obstacles, of which the model finds the first.
const size = { width: 20, height: 20 };
const labels = new Uint8Array(400).fill(OUTLIER_LABEL, 0, 100).fill(OUTLIER_LABEL, 300);
const mask = encodeMask({ ...size, data: new Uint8Array(400).fill(1, 0, 100) });

const image = instanceOverlaps({ labels: { ...size, data: labels } }, [
  { mask, label: OUTLIER_LABEL, confidence: 0.8 },
]);
const { detectionRate, iood } = new OutlierDetection().update(image).compute();
console.log(detectionRate, iood); // 0.5, 1
