// Share work among the processes that mpirun started
import { ALONE, failRanks, joinRanks, shareOf } from '@oodseg/train/ranks';

const ranks = await joinRanks();
if (ranks === ALONE) console.log('Start this with mpirun -n 4 to have four ranks.');

try {
  const share = shareOf([1, 2, 3, 4, 5], ranks);
  const total = Float32Array.of(share.reduce((sum, value) => sum + value, 0));
  await ranks.sum(total);
  const shares = await ranks.gather(share);
  if (ranks.rank === 0) console.log(total[0], shares); // 15, however many ranks there are
} catch (error) {
  failRanks(String(error)); // Ends the other ranks, which would wait for this one
  throw error;
}
