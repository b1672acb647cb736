import { lstatSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '@oodseg/core';
import { Command } from 'commander';
import { oneLine } from '../errors.js';
import { backendOption, dataOption, wholeNumber } from '../options.js';
import { commandRanks, printResults } from '../ranks.js';
import type { Run } from '../report/run.js';
import type { Overrides } from '../report/sources.js';
import { scoringOptions } from '../scoring.js';
import { scoreOption, withModelAt } from '../trained-model.js';

interface ReportFlags extends Overrides {
  readonly out: string;
  readonly overwrite?: boolean;
  readonly maxImages?: number;
  readonly backend: string;
}

function checkFree({ out, overwrite }: ReportFlags): void {
  const existing = lstatSync(resolve(out), { throwIfNoEntry: false });
  if (existing?.isDirectory()) {
    throw new InputError(`--out is the folder ${resolve(out)}: name a file, such as report.html.`);
  }
  if (existing && !overwrite) {
    throw new InputError(`${out} already exists: choose another --out, or add --overwrite.`);
  }
}

async function evaluateRuns(given: readonly string[], flags: ReportFlags): Promise<Run[]> {
  const { evaluateModel } = await import('@oodseg/train');
  const { openSources } = await import('../report/sources.js');
  const { illustrate } = await import('../report/write.js');
  const runs: Run[] = [];
  for (const { path, dataset, ...facts } of await openSources(given, flags)) {
    const label = oneLine(`Evaluating ${facts.name}`);
    const options = await scoringOptions({ ...flags, data: facts.data }, label);
    const run = await withModelAt(path, flags.backend, async (model) => {
      const evaluation = await evaluateModel({ ...options, model, score: flags.score });
      return illustrate({ ...facts, evaluation }, model, dataset, given.length === 1);
    });
    runs.push(run);
  }
  return runs;
}

async function runReport(given: string[], flags: ReportFlags): Promise<void> {
  const { checkWritable } = await import('@oodseg/train');
  await checkWritable(dirname(flags.out));
  checkFree(flags);
  const runs = await evaluateRuns(given, flags);
  if ((await commandRanks()).rank > 0) return;

  const { writeFileAtomic } = await import('@oodseg/io');
  const { comparisonPage, DIFFERENT_DATA, shareTestSet } = await import('../report/comparison.js');
  const { reportPage } = await import('../report/page.js');
  // Evaluating can take long enough for the file to appear.
  checkFree(flags);
  await writeFileAtomic(flags.out, runs.length > 1 ? comparisonPage(runs) : reportPage(runs[0]));
  await printResults(
    oneLine(`Report: ${resolve(flags.out)}`),
    shareTestSet(runs) ? [] : [DIFFERENT_DATA],
  );
}

/** `oodseg report`. */
export function reportCommand(): Command {
  const data = dataOption();
  data.description += " (default: each run's own)";
  return new Command('report')
    .description('evaluate one run, or several side by side, and write an HTML page')
    .argument('<runs...>', 'folders that oodseg train wrote, or built-in or strong')
    .requiredOption('--out <file>', 'the HTML file')
    .addOption(data)
    .option('--split <name>', 'default: the validation split')
    .option('--max-images <n>', 'score only this many images, evenly spaced', wholeNumber(1))
    .addOption(scoreOption())
    .option('--overwrite', 'replace the file if it exists')
    .addOption(backendOption())
    .action(runReport);
}
