import { CITYSCAPES_CLASSES, classesFromNames, InputError, MAX_CLASSES } from '@oodseg/core';
import type { ClassInfo } from '@oodseg/core';
import { readText } from '@oodseg/io';

/**
 * Reads a class list with a name on each line; blank lines are skipped. The 19 names of Cityscapes,
 * in order, bring their categories with them.
 */
export async function readClassList(path: string): Promise<readonly ClassInfo[]> {
  const lines = (await readText(path)).normalize('NFC').split(/[\r\n]/);
  const names = lines.map((line) => line.trim()).filter(Boolean);
  if (names.length === 0 || names.length > MAX_CLASSES) {
    throw new InputError(
      `${path} names ${names.length} classes: list from 1 to ${MAX_CLASSES}, one on each line.`,
    );
  }
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) {
    throw new InputError(
      `${path} lists ${JSON.stringify(repeated)} twice: give each class its own name.`,
    );
  }
  const isCityscapes = names.join('\n') === CITYSCAPES_CLASSES.map(({ name }) => name).join('\n');
  return isCityscapes ? CITYSCAPES_CLASSES : classesFromNames(names);
}
