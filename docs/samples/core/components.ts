// Number the separate patches of a mask
import { connectedComponents, encodeRegions } from '@oodseg/core';

const mask = { width: 5, height: 1, data: Uint8Array.of(1, 1, 0, 0, 1) };
const components = connectedComponents(mask);
console.log(components.data, components.areas); // 1, 1, 0, 0, 2 and 2, 1

console.log(encodeRegions(components, components.count)); // A run-length mask for each
