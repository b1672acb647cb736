// WildDash's scores, where void is right on a negative image
import { OUTLIER_LABEL } from '@oodseg/core';
import { WildDashMetrics } from '@oodseg/metrics';

const truth = { width: 2, height: 1, data: Uint8Array.of(0, 1) };
const allOutlier = { ...truth, data: Uint8Array.of(OUTLIER_LABEL, OUTLIER_LABEL) };

const metrics = new WildDashMetrics(2);
metrics.update(truth, truth, { hazards: { blur: 'low' } });
metrics.update(truth, allOutlier, { negative: true });
const { classic, negative, meta } = metrics.compute();
console.log(classic, negative, meta); // 1, 1, 1
