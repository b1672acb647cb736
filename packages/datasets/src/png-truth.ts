import { formatSize, InputError, sameSize } from '@oodseg/core';
import type { DepthMap, InstanceMap, LabelMap, Size } from '@oodseg/core';
import { readLabels, type LabelCode } from './label-codes.js';
import type { Contents } from './layouts/layout.js';
import type { Paired } from './pairing.js';

/** One more file for each frame that has it, by the frame's key, and how to read it. */
export interface Companion<Map> {
  readonly files: ReadonlyMap<string, string>;
  read(path: string, labels: LabelMap, key: string): Promise<Map>;
}

/** What a layout has besides its labels. */
export interface Companions {
  readonly instances?: Companion<InstanceMap>;
  readonly depth?: Companion<DepthMap>;
}

/** `map`, which was read from `path`, once it is known to have the size of its labels. */
export function sizedAs<Map extends Size>(labels: Size, map: Map, path: string): Map {
  if (sameSize(map, labels)) return map;
  throw new InputError(
    `${path} is ${formatSize(map)} but its labels are ${formatSize(labels)}: give them the same size.`,
  );
}

function readIfThere<Map>(
  companion: Companion<Map> | undefined,
  key: string,
  labels: LabelMap,
): Promise<Map> | undefined {
  const path = companion?.files.get(key);
  return path === undefined ? undefined : companion?.read(path, labels, key);
}

/** The truth of frames that each have a label PNG in `code`, and perhaps companions. */
export function pngTruth(
  { frames, notes }: Paired,
  code: LabelCode,
  companions: Companions = {},
): Pick<Contents, 'frames' | 'notes' | 'sparseParts' | 'readTruth'> {
  const countOf = (part: keyof Companions): number =>
    frames.filter(({ key }) => companions[part]?.files.has(key)).length;
  const sparseParts = (['instances', 'depth'] as const).filter(
    (part) => countOf(part) > 0 && countOf(part) < frames.length,
  );
  const gaps = sparseParts.map(
    (part) => `Only ${countOf(part)} of ${frames.length} images have ${part}.`,
  );
  return {
    frames,
    sparseParts,
    notes: [...notes, ...gaps],
    async readTruth(index, parts) {
      const { key, label } = frames[index];
      const labels = await readLabels(label, code);
      const instances = parts.instances && (await readIfThere(companions.instances, key, labels));
      const depth = parts.depth && (await readIfThere(companions.depth, key, labels));
      return { labels, ...(instances && { instances }), ...(depth && { depth }) };
    },
  };
}
