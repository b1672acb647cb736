// Finds and checks all the runs of `oodseg report` before any of them is evaluated.
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '@oodseg/core';
import { openDataset, parseDatasetSpec, type Dataset } from '@oodseg/datasets';
import { isPackedFile, loadModelSpec, loadPackedSpec, resolveScore } from '@oodseg/models';
import { readLog, readSettings, RUN_FILES, type TrainingConfig } from '@oodseg/train';
import { locateModel } from '../trained-model.js';
import { COLORS } from './chart.js';
import type { Run } from './run.js';

/** A run that is ready to be evaluated. */
export interface Source extends Pick<Run, 'name' | 'config' | 'log' | 'data'> {
  /** Of its model. */
  readonly path: string;
  readonly dataset: Dataset;
}

/** What replaces each run's own choice. */
export interface Overrides {
  readonly data?: string;
  readonly split?: string;
  readonly score?: string;
}

async function openSource(given: string, name: string, overrides: Overrides): Promise<Source> {
  const path = await locateModel(given);
  if (!existsSync(path)) {
    throw new InputError(
      `${given} does not exist: name a folder that oodseg train wrote, or built-in or strong.`,
    );
  }
  resolveScore(
    await (isPackedFile(path) ? loadPackedSpec(path) : loadModelSpec(path)),
    overrides.score,
  );
  const settings = join(path, RUN_FILES.settings);
  // A run stores its settings with every default filled in.
  const config = existsSync(settings)
    ? ((await readSettings(settings)) as TrainingConfig)
    : undefined;
  const data = overrides.data ?? config?.data[0];
  if (data === undefined) {
    throw new InputError(`${given} has no ${RUN_FILES.settings} to name its data: add --data.`);
  }
  const dataset = await openDataset(
    { ...parseDatasetSpec(data), split: overrides.split },
    'evaluate',
  );
  return { name, path, config, log: config ? await readLog(path) : [], data, dataset };
}

/** Each run goes by its folder's name, or by its path as typed where two have the same. */
export async function openSources(
  runs: readonly string[],
  overrides: Overrides,
): Promise<Source[]> {
  if (runs.length > COLORS.length) {
    throw new InputError(
      `${runs.length} runs are too many for one report: name ${COLORS.length} at most.`,
    );
  }
  const names = runs.map((run) => basename(resolve(run)));
  const sources: Source[] = [];
  for (const [at, run] of runs.entries()) {
    const isUnique = names.indexOf(names[at]) === names.lastIndexOf(names[at]);
    sources.push(await openSource(run, isUnique ? names[at] : run, overrides));
  }
  return sources;
}
