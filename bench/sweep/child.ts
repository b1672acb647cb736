// Does all that loads a package, because a child's peak memory starts at its parent's size:
// `list`, `write GROUP CASE DIR` or `measure GROUP CASE DIR [--cpu]`. It answers in JSON, on file 3.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { Case, Listed, Measurement } from './case.js';
import { now, warmTime } from './clock.js';

/** The files of cases. Each is loaded alone, so that a metric does not wait for TensorFlow.js. */
const GROUPS: Readonly<Record<string, () => Promise<{ cases: Case[] }>>> = {
  predictions: () => import('./cases/predictions.js'),
  steps: () => import('./cases/steps.js'),
  scores: () => import('./cases/scores.js'),
  metrics: () => import('./cases/metrics.js'),
  readers: () => import('./cases/readers.js'),
  commands: () => import('./cases/commands.js'),
  browser: () => import('./cases/browser.js'),
};

async function list(): Promise<Listed[]> {
  const groups = Object.entries(GROUPS).map(async ([group, load]) =>
    (await load()).cases.map((one) => ({ ...one, group, hasFiles: 'writeFiles' in one })),
  );
  return (await Promise.all(groups)).flat();
}

async function measure({ name, isElsewhere, open }: Case, dir: string): Promise<Measurement> {
  const subject = await open(dir);
  try {
    await subject.run();
    const coldMs = now();
    const first = await subject.activity?.();
    const ms = subject.isOneShot ? coldMs : await warmTime(subject.run);
    const last = await subject.activity?.();
    return {
      ...{ name, coldMs, ms, images: subject.images ?? 1 },
      peakMegabytes: isElsewhere ? undefined : process.resourceUsage().maxRSS / 1024,
      compilations: first && last && [first.compilations, last.compilations - first.compilations],
      reference: await subject.reference(first?.multiplyAdds ?? 0),
    };
  } finally {
    await subject.close?.();
  }
}

async function answer([task, group, name, dir]: string[]): Promise<unknown> {
  if (task === 'list') return list();
  const chosen = (await GROUPS[group]()).cases.find((one) => one.name === name);
  assert(chosen, `There is no case ${name}.`);
  return task === 'write' ? chosen.writeFiles?.(dir) : measure(chosen, dir);
}

writeFileSync(3, JSON.stringify((await answer(process.argv.slice(2))) ?? null));
