// Keep other processes out of a run's folder
import { lockRun } from '@oodseg/train';

const lock = await lockRun('run');
try {
  // `train` takes the same lock, so it would be refused too.
  await lockRun('run').catch((error: Error) => console.log(error.message));
} finally {
  await lock.release();
}
