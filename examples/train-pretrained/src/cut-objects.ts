/**
 * Makes outlier training data from ImageNet photos, named `<synset>_<class>.jpg`, that have no masks.
 *
 * - `OUT/objects/*.png`: RGBA cut-outs, for pasting.
 * - `OUT/in-context/{images,labels}`: whole photos, labelled 254 on an outlier, 0 on what is none
 *   (outdoor background, scenery, road vehicles, people), and 255 where that is unsure.
 *
 * The masks are model-labelled: they come from DINOv2's attention and the photos' colours, and some
 * are wrong; before a plain background they keep a rim of it. Doubtful ones are left out. The same
 * photos give the same files.
 */
import { existsSync } from 'node:fs';
import { useBackend } from '@oodseg/backend';
import { InputError, isInputError } from '@oodseg/core';
import { listPhotos } from '@oodseg/io';
import { labelPhotos } from './cut-objects/label-photos.js';
import { createPatchReader } from './cut-objects/patches.js';

async function main([photos, out]: string[]): Promise<void> {
  if (!out) throw new InputError('Give two folders: cut-objects PHOTOS OUT.');
  if (existsSync(out)) throw new InputError(`${out} exists already: name a new folder.`);
  const paths = await listPhotos(photos);
  if (paths.length === 0) throw new InputError(`${photos} has no photos: name their folder.`);
  console.log(`Reading ${paths.length} photos on ${await useBackend('auto')}.`);
  const outcomes = [...(await labelPhotos(paths, out, await createPatchReader())).values()];
  for (const kind of [...new Set(outcomes)].sort()) {
    console.log(`  ${kind.padEnd(18)}${outcomes.filter((outcome) => outcome === kind).length}`);
  }
}

// npm runs this in the example's folder; paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await main(process.argv.slice(2)).catch((error: unknown) => {
  if (!isInputError(error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
});
