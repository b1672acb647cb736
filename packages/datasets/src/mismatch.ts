import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import { listFolder } from '@oodseg/io';
import { subfolders } from './folders.js';
import { FOLDER_LAYOUTS } from './layouts/index.js';

const NAMES_SHOWN = 6;
const FOLDERS_SEARCHED = 50;

/** The first few names in a folder, for an error message. */
export async function describeFolder(dir: string): Promise<string> {
  const { files, folders } = await listFolder(dir);
  const names = [...folders.map((name) => `${name}/`), ...files];
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.slice(0, NAMES_SHOWN).join(', ') + more || 'nothing';
}

/** Only a guess is at stake, so a folder that cannot be read is just not a match. */
async function fits(layout: string, dir: string): Promise<boolean> {
  return (await FOLDER_LAYOUTS[layout].findSplits(dir).catch(() => undefined)) !== undefined;
}

async function children(dirs: readonly string[]): Promise<string[]> {
  const lists = dirs.map(async (dir) => {
    const names = await subfolders(dir).catch(() => []);
    return names.map((name) => join(dir, name));
  });
  return (await Promise.all(lists)).flat().slice(0, FOLDERS_SEARCHED);
}

/** What the user probably meant: another layout here, or this one up to three levels away. */
async function suggest(layout: string, dir: string): Promise<string | undefined> {
  const below = await children([dir]);
  const above = ['..', '../..', '../../..'].map((up) => join(dir, up));
  const guesses = [
    ...[...below, ...above, ...(await children(below))].map((place) => [layout, place]),
    ...Object.keys(FOLDER_LAYOUTS).map((other) => [other, dir]),
  ];
  for (const [name, place] of guesses) if (await fits(name, place)) return `${name}:${place}`;
  return undefined;
}

/** Says what `dir` holds, what `layout` expects, and where a dataset seems to be. */
export async function layoutMismatch(layout: string, dir: string): Promise<InputError> {
  const found = await describeFolder(dir);
  const guess = await suggest(layout, dir);
  return new InputError(
    `${dir} is not in the ${layout} layout: found ${found}; expected ${FOLDER_LAYOUTS[layout].expected}. ` +
      (guess ? `Try ${guess}` : 'Check the layout and the folder.'),
  );
}
