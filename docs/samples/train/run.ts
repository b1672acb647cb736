// Train a model, and read the run's log
import { useBackend } from '@oodseg/backend';
import { readLog, RUN_FILES, train } from '@oodseg/train';

await useBackend();
const { step } = await train({
  data: 'scenes', // Or 'camvid:data/camvid', with `negatives: 'data/photos'`
  out: 'runs/first',
  steps: 2,
  batchSize: 2,
  crop: 32,
  evaluate: false,
});

const log = await readLog('runs/first');
console.log(
  `${step} steps in ${RUN_FILES.log}:`,
  log.map(({ loss }) => loss),
);
