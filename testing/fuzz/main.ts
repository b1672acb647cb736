// npx tsx testing/fuzz/main.ts SEED INPUTS [TARGET...]: gives each reader that many damaged inputs.
// It prints a line for each input that ends in neither a result nor an InputError of one line, or
// that takes too much time or memory, and a count of the outcomes for each reader.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isInputError, Random } from '@oodseg/core';
import { DATASET_TARGETS } from './dataset-targets.js';
import { FILE_TARGETS } from './file-targets.js';
import { MODEL_TARGETS } from './model-targets.js';
import { mutateBytes } from './mutations.js';
import type { Target } from './target.js';

/** Of processor time, so that a busy machine changes nothing. */
const MAX_SECONDS = 5;
const USUAL_MEGABYTES = 64;

const TARGETS = { ...FILE_TARGETS, ...DATASET_TARGETS, ...MODEL_TARGETS };

/** `read`, `refused`, or what went wrong. */
async function outcomeOf(
  { read, megabytes = USUAL_MEGABYTES }: Target,
  dir: string,
): Promise<string> {
  const [cpu, before] = [process.cpuUsage(), process.memoryUsage().arrayBuffers];
  const outcome = await read(dir).then(
    () => 'read',
    (error: Error) =>
      isInputError(error) && !/[\r\n]/.test(error.message)
        ? 'refused'
        : JSON.stringify(error.stack?.slice(0, 500)),
  );
  const seconds = process.cpuUsage(cpu).user / 1e6;
  const taken = (process.memoryUsage().arrayBuffers - before) / 2 ** 20;
  if (seconds > MAX_SECONDS) return `${seconds.toFixed(0)} s`;
  return taken > megabytes ? `${taken.toFixed(0)} MB` : outcome;
}

async function fuzz(name: string, seed: string, inputs: number, dir: string): Promise<void> {
  const target = TARGETS[name];
  const files = Object.entries(target.files);
  for (const [file, [contents]] of files) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), contents);
  }
  await target.read(dir);
  const mutable = files.flatMap(([file, [contents, mutate]]) =>
    mutate ? { file, bytes: Buffer.from(contents), mutate } : [],
  );
  const counts = { read: 0, refused: 0 };
  for (let input = 0; input < inputs / (target.cost ?? 1); input++) {
    const random = new Random(seed, name, input);
    const { file, bytes, mutate } = random.pick(mutable);
    writeFileSync(join(dir, file), (random.chance(0.15) ? mutateBytes : mutate)(bytes, random));
    const outcome = await outcomeOf(target, dir);
    if (outcome === 'read' || outcome === 'refused') counts[outcome]++;
    else console.log(`FAULT in ${name}, input ${input}, ${file}: ${outcome}`);
    writeFileSync(join(dir, file), bytes);
  }
  console.log(`${name}: ${counts.read} read, ${counts.refused} refused`);
}

const [seed, inputs, ...names] = process.argv.slice(2);
const root = mkdtempSync(join(tmpdir(), 'oodseg-fuzz-'));
Object.assign(process.env, { HF_HUB_OFFLINE: '1', HF_HUB_CACHE: root });
for (const name of names.length > 0 ? names : Object.keys(TARGETS)) {
  await fuzz(name, seed, Number(inputs), join(root, name));
}
// A crash or a hang leaves the folder, with the input at fault in it.
rmSync(root, { recursive: true });
