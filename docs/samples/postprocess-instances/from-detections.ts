// Judge a detector's objects by an outlier map and depth
import { findInstances } from '@oodseg/postprocess-instances';

const size = { width: 32, height: 32 };
const { instances } = findInstances(
  {
    outlier: { ...size, data: new Float32Array(1024).fill(0.9, 0, 512) }, // High in the top half
    depth: { ...size, data: new Float32Array(1024).fill(25) },
    detections: {
      boxes: Float32Array.of(0, 0, 32, 16),
      scores: Float32Array.of(0.8),
      labels: [13],
      masks: new Float32Array(28 * 28).fill(1),
    },
  },
  { threshold: 0.4, maxDistance: 100 },
);

const [{ label, distance, outOfDomain }] = instances;
console.log(label, distance, outOfDomain); // 13, 25, true: called a car, but unlike any
