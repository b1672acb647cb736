// One launch of our side: `launch WORK FOLDER`. reference/peers/gpu.py speaks the same lines.
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { useBackend } from '@oodseg/backend';
import { writeFileAtomic } from '@oodseg/io';
import { loadModel } from '@oodseg/models';
import { time } from '../harness.js';
import { readBatch, WORKLOADS, type Work } from './workloads.js';

const [work, folder] = process.argv.slice(2) as [Work, string];
await useBackend('xla');
const queue = WORKLOADS[work](await loadModel(folder), await readBatch(folder, work));

const outputs = await queue()();
console.log('started');

for await (const line of createInterface({ input: process.stdin })) {
  const calls = Number(line);
  const burst = (): Promise<unknown> => {
    for (let call = 1; call < calls; call++) queue();
    return queue()();
  };
  const milliseconds = (await time(burst)) / calls;
  if (work === 'training') outputs.push(...(await queue()()));
  for (const [at, values] of outputs.entries()) {
    const bytes = new Uint8Array(Float32Array.from(values).buffer);
    await writeFileAtomic(join(folder, `${work}.ours.${at}`), bytes);
  }
  console.log(milliseconds);
}
