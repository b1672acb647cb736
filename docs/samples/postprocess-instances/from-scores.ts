// The unknown objects in any model's outlier map
import { maskArea } from '@oodseg/core';
import { instancesFromScores } from '@oodseg/postprocess-instances';

// A patch of 120 pixels and a speck of 5.
const data = new Float32Array(400).fill(0.9, 0, 120).fill(0.9, 300, 305);

const objects = instancesFromScores({ width: 20, height: 20, data }, 0.5, { minArea: 50 });
console.log(objects.map(({ mask }) => maskArea(mask))); // [120]
