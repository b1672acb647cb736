// Run a protocol on a score of your own
import { sceneNegatives } from '@oodseg/datasets';
import { runProtocol, type PixelScorer, type ProtocolName } from '@oodseg/train';

const redness: PixelScorer = {
  score: 'redness',
  async scoresOf({ width, height, data }) {
    const red = data.filter((_, index) => index % 3 === 0);
    return { width, height, data: Float32Array.from(red) };
  },
};

const protocol: ProtocolName = 'foreign';
const { ap } = await runProtocol(redness, {
  protocol,
  data: { layout: 'scenes', split: 'train' },
  outliers: sceneNegatives(8),
  maxImages: 2,
  repeats: 2,
  bootstrap: 0,
});
console.log(ap.mean);
