// One rank of bench/ranks.ts. Rank 0 prints the milliseconds of a sum of each length given.
import { joinRanks } from '@oodseg/train/ranks';
import { time } from './harness.js';

const ranks = await joinRanks();
const milliseconds: number[] = [];
for (const length of process.argv.slice(2).map(Number)) {
  // Zeros stay finite however often they are summed. Filling gives them pages of their own.
  const values = new Float32Array(length).fill(0);
  const repeats = length < 2 ** 16 ? 201 : 15;
  milliseconds.push(await time(() => ranks.sum(values), { warmUp: 3, repeats }));
}
if (ranks.rank === 0) console.log(JSON.stringify(milliseconds));
