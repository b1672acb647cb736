import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import { listFolder } from '@oodseg/io';
import { ENDINGS, type Kind } from '../prediction/formats.js';

/** The files of one kind, in the order of the dataset's images; undefined if there are none. */
export type FilesOfKind = (kind: Kind) => string[] | undefined;

/** With its ending in lower case, and accents joined to their letters, which macOS stores apart. */
function usualName(name: string): string {
  return name.normalize('NFC').replace(/(\.[a-z]+){2}$/i, (ending) => ending.toLowerCase());
}

/** Lists `dir`. Asking for a kind that only some of the images have is an error. */
export async function findPredictions(dir: string, stems: readonly string[]): Promise<FilesOfKind> {
  const { files } = await listFolder(dir);
  const names = new Map(files.map((name) => [usualName(name), name]));
  return (kind) => {
    const wanted = stems.map((stem) => (stem + ENDINGS[kind]).normalize('NFC'));
    const found = wanted.flatMap((name) => names.get(name) ?? []);
    if (found.length === 0) return undefined;
    const missing = wanted.find((name) => !names.has(name));
    if (missing === undefined) return found.map((name) => join(dir, name));
    throw new InputError(
      `${join(dir, missing)} is missing, though ${found.length} of the ${stems.length} images ` +
        'have such a file: add it, or check the split.',
    );
  };
}

/** Says what `dir` holds, and which files of the image `stem` could have been scored. */
export async function nothingToScore(
  dir: string,
  stem: string,
  kinds: readonly Kind[],
): Promise<InputError> {
  const { files, folders } = await listFolder(dir);
  const found = [...files, ...folders.map((name) => `${name}/`)].slice(0, 3).join(', ');
  const wanted = kinds.filter((kind) => kind !== 'confidence').map((kind) => stem + ENDINGS[kind]);
  return new InputError(
    `${dir} holds nothing that this dataset can score (found ${found || 'no files'}): ` +
      `add files such as ${wanted.join(' or ')}.`,
  );
}
