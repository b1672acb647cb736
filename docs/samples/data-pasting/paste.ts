// Paste an outlier into a scene, and a decoy beside it
import { OUTLIER_LABEL, Random } from '@oodseg/core';
import { pasteDecoy, pasteNegative } from '@oodseg/data-pasting';
import { generateNegative, generateScene } from '@oodseg/datasets';

const random = new Random(1);
const [scene, other] = [generateScene({ random }), generateScene({ random })];

const withDecoy = pasteDecoy(scene, other, random); // Keeps the labels of `other`
const pasted = pasteNegative(withDecoy, generateNegative({ random }), random, {
  pasteArea: [0.05, 0.1],
});
console.log(pasted.labels.data.filter((label) => label === OUTLIER_LABEL).length, 'outlier pixels');
