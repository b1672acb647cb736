// Join sources, and keep what was decoded
import { cachedSource, concatSources } from '@oodseg/data-pasting';
import { sceneNegatives } from '@oodseg/datasets';

const [many, few] = [sceneNegatives(100), sceneNegatives(10)];
const joined = concatSources([many, few, few]); // The small source counts twice
const negatives = cachedSource(joined, 64 * 2 ** 20); // Up to 64 MB

console.log(negatives.length); // 120
console.log((await negatives.load(105)).image.width); // 128
