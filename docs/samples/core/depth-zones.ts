// The depth zone of an object
import {
  depthZone,
  encodeMask,
  OUTLIER_LABEL,
  ZONE_STARTS,
  type PredictedInstance,
} from '@oodseg/core';

const distance = 30;
const obstacle: PredictedInstance = {
  mask: encodeMask({ width: 2, height: 1, data: Uint8Array.of(0, 1) }),
  label: OUTLIER_LABEL,
  confidence: 0.9,
  distance,
  zone: depthZone(distance),
};
console.log(obstacle, `Its zone starts at ${ZONE_STARTS[depthZone(distance)]} m.`);
