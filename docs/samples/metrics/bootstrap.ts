// A 95% interval for mIoU
import { Random } from '@oodseg/core';
import { bootstrap, ConfusionMatrix } from '@oodseg/metrics';

const truth = { width: 100, height: 1, data: new Uint8Array(100).fill(1, 50) };
const perImage = [40, 45, 50, 60, 70].map((border) =>
  new ConfusionMatrix(2).update(truth, { ...truth, data: new Uint8Array(100).fill(1, border) }),
);

const { miou } = bootstrap(
  perImage,
  (drawn) => ({
    miou: drawn.reduce((all, one) => all.merge(one), new ConfusionMatrix(2)).compute().miou,
  }),
  { random: new Random(1) },
);
console.log(miou.low, miou.high);
