import { homedir } from 'node:os';
import { InputError, lookUp, quoteUnknown } from '@oodseg/core';
import type { Dataset, DatasetSpec, Purpose, TruthParts } from './dataset.js';
import { fileDataset, missingPhoto } from './file-dataset.js';
import { readGradings } from './gradings.js';
import { FOLDER_LAYOUTS } from './layouts/index.js';
import type { Layout } from './layouts/layout.js';
import { layoutMismatch } from './mismatch.js';
import { sceneDataset } from './scene-dataset.js';
import { chooseSplit } from './splits.js';

const LAYOUTS: Readonly<Record<string, Layout | 'generated'>> = {
  scenes: 'generated',
  ...FOLDER_LAYOUTS,
};

/** The names that `DatasetSpec.layout` takes. */
export const LAYOUT_NAMES: readonly string[] = Object.keys(LAYOUTS);

/** The layout and folder of `spec`, or undefined for generated scenes. */
function locate({ layout: name, dir }: DatasetSpec): { layout: Layout; dir: string } | undefined {
  const layout = lookUp('dataset layout', LAYOUTS, name);
  if (layout === 'generated') {
    if (dir)
      throw new InputError(
        `The ${name} layout is generated and takes no folder: write just ${name}.`,
      );
    return undefined;
  }
  if (!dir) throw new InputError(`The ${name} layout needs a folder: write ${name}:DIR.`);
  return { layout, dir };
}

/** Parses `LAYOUT:DIR`, or `scenes` alone. */
export function parseDatasetSpec(text: string): DatasetSpec {
  const [layout, ...rest] = text.split(':');
  if (!Object.hasOwn(LAYOUTS, layout) && (rest.length === 0 || /^[a-z]$|[\\/]/i.test(layout))) {
    throw new InputError(
      `${quoteUnknown(text, LAYOUT_NAMES)} names no dataset layout: write LAYOUT:DIR with one of ${LAYOUT_NAMES.join(', ')}.`,
    );
  }
  // Shells leave a tilde alone after a colon.
  const dir = rest.join(':').replace(/^~(?=$|[\\/])/, homedir);
  const spec = dir ? { layout, dir } : { layout };
  locate(spec);
  return spec;
}

/**
 * Opens one split of a dataset: the one that `spec` names, or else the training or validation split
 * after `purpose`, or everything where there are no splits. Files are listed and paired now, and
 * decoded when they are loaded. `parts` can spare the reading of instances and depth.
 */
export async function openDataset(
  spec: DatasetSpec,
  purpose: Purpose,
  parts: TruthParts = {},
): Promise<Dataset> {
  const located = locate(spec);
  if (!located) return sceneDataset(spec, purpose);
  const { layout, dir } = located;
  const splits = await layout.findSplits(dir);
  if (!splits) throw await layoutMismatch(spec.layout, dir);
  const { split, notes } = chooseSplit(spec, purpose, splits, layout.defaultSplits);

  const contents = await layout.open(dir, split ?? '');
  const first = contents.frames.at(0);
  if (!first) {
    const place = split ? `The ${split} split of ${dir}` : dir;
    throw new InputError(`${place} holds no labelled photos: expected them in ${layout.expected}.`);
  }
  if (purpose === 'train' && !first.photo) throw missingPhoto(first.label);
  return {
    ...fileDataset(contents, layout, parts, purpose),
    layout: spec.layout,
    split,
    track: spec.track ?? contents.track,
    gradings: await readGradings(dir, contents.frames),
    notes: [...notes, ...contents.notes],
  };
}
