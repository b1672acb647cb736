// Trains and tests each method of a paper, and picks up wherever an earlier call stopped.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { useBackend } from '@oodseg/backend';
import { InputError, lookUp } from '@oodseg/core';
import { writeFileAtomic } from '@oodseg/io';
import { loadModel } from '@oodseg/models';
import { evaluateModel, evaluateProtocol, overrideSettings, train } from '@oodseg/train';
import { RESUMABLE_SETTINGS, type Settings } from '@oodseg/train';
import type { Study, Test } from './design.js';
import type { Flags } from './flags.js';
import { markdownOf, type Result } from './table.js';

const BUDGET_FILE = 'budget.json';
const TABLE_FILE = 'results.md';
const STEPS_BETWEEN_LINES = 50;

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
const writeJson = (path: string, value: unknown): Promise<void> =>
  writeFileAtomic(path, `${JSON.stringify(value, null, 2)}\n`);

async function readIfThere<Value>(path: string): Promise<Value | undefined> {
  return existsSync(path) ? (JSON.parse(await readFile(path, 'utf8')) as Value) : undefined;
}

async function checkBudget(out: string, budget: Settings): Promise<void> {
  const before = await readIfThere<Record<string, unknown>>(join(out, BUDGET_FILE));
  const now = asJson(budget) as Record<string, unknown>;
  if (!before) return;
  for (const name of Object.keys({ ...before, ...now })) {
    if (RESUMABLE_SETTINGS.includes(name) || isDeepStrictEqual(before[name], now[name])) continue;
    const [was, is] = [before[name], now[name]].map((value) => JSON.stringify(value) ?? 'unset');
    throw new InputError(
      `${out} was made with ${name} ${was}, not ${is}: repeat its budget, or choose another --out.`,
    );
  }
}

function settingsOf(budget: Settings, own: Settings): Settings {
  const base = overrideSettings(budget, { recipe: own.recipe });
  return {
    ...base,
    ...own,
    batch: { ...base.batch, ...own.batch },
    recipeOptions: { ...base.recipeOptions, ...own.recipeOptions },
    lossWeights: { ...base.lossWeights, ...own.lossWeights },
  };
}

/** Trains the run `name` to its end. Ctrl-C saves it and ends the process. */
async function finishRun(out: string, name: string, study: Study): Promise<string> {
  const run = join(out, 'runs', name);
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  let recorded: Promise<void> | undefined;
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const { step } = await train({
    ...settingsOf(study.budget, study.methods[name].settings),
    out: run,
    resume: true,
    evaluate: false,
    signal: interrupt.signal,
    onEvent(event) {
      // Only now, so that a budget that cannot start leaves nothing to block the next try.
      if (event.type === 'start') recorded = writeJson(join(out, BUDGET_FILE), study.budget);
      if (event.type === 'start' && event.step < event.config.steps)
        console.error(`${name}: training from step ${event.step}`);
      if (event.type === 'step' && event.record.step % STEPS_BETWEEN_LINES === 0)
        console.error(
          `${name}: step ${event.record.step}/${event.steps}, loss ${event.record.loss.toFixed(3)}`,
        );
    },
  }).finally(() => process.off('SIGINT', stop).off('SIGTERM', stop));
  await recorded;
  if (!interrupt.signal.aborted) return run;
  console.error(`${name}: saved at step ${step}. Run the same command to go on.`);
  process.exit(1);
}

const resultPath = (out: string, method: string, test: string): string =>
  join(out, 'results', `${method}.${test}.json`);

/** A result that was kept, unless its test has changed since. */
async function keptResult(path: string, test: Test): Promise<Result | undefined> {
  const kept = await readIfThere<{ test: Test; result: Result }>(path);
  return isDeepStrictEqual(kept?.test, asJson(test)) ? kept?.result : undefined;
}

async function runMethod(out: string, name: string, study: Study): Promise<void> {
  const { score, sharesModelWith = name } = study.methods[name];
  let run: string | undefined;
  for (const [testName, test] of Object.entries(study.tests)) {
    const path = resultPath(out, name, testName);
    if (await keptResult(path, test)) continue;
    const model = await loadModel((run ??= await finishRun(out, sharesModelWith, study)));
    console.error(`${name}: testing on ${testName}`);
    const result = await ('protocol' in test
      ? evaluateProtocol({ ...test, model, score })
      : evaluateModel({ ...test, model, score }));
    model.dispose();
    await writeJson(path, { test, result });
  }
}

/** Runs what is left of `study`, and writes its tables after each method. */
export async function runStudy(study: Study, { out, only, backend }: Flags): Promise<void> {
  for (const name of only ?? []) lookUp('method', study.methods, name);
  await checkBudget(out, study.budget);
  console.error(`Backend: ${await useBackend(backend)}`);
  let markdown = '';
  for (const name of only ?? Object.keys(study.methods)) {
    await runMethod(out, name, study);
    markdown = await markdownOf(study, (method, test) =>
      keptResult(resultPath(out, method, test), study.tests[test]),
    );
    await writeFileAtomic(join(out, TABLE_FILE), markdown);
  }
  console.log(markdown);
}
