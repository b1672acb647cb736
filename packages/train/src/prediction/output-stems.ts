import { parse, sep } from 'node:path';

/** Equal for names that a case-insensitive or Unicode-normalising file system takes as one. */
export function fileKey(name: string): string {
  return name.normalize('NFC').toUpperCase().toLowerCase();
}

/** Ever longer names for a photo: `a`, `a.jpg`, `left_a.jpg`, `day_left_a.jpg`. */
function candidates(path: string): string[] {
  const { root, dir, name, base } = parse(path);
  const folders = dir.slice(root.length).split(sep).filter(Boolean);
  const prefixed = [1, 2].map((depth) => [...folders.slice(-depth), base].join('_'));
  return [name, base, ...prefixed];
}

/**
 * A distinct output stem for each of `paths`, on any file system. A photo keeps its own stem unless
 * another shares it. Then it gains its extension, then its folders, and as a last resort a number.
 */
export function outputStems(paths: readonly string[]): string[] {
  const options = paths.map(candidates);
  const stems = new Array<string>(paths.length);
  const taken = new Set<string>();
  const assign = (index: number, stem: string): void => {
    stems[index] = stem;
    taken.add(fileKey(stem));
  };

  let waiting = [...paths.keys()];
  for (let level = 0; waiting.length > 0 && level < options[0].length; level++) {
    const claims = new Map<string, number>();
    for (const index of waiting) {
      const key = fileKey(options[index][level]);
      claims.set(key, (claims.get(key) ?? 0) + 1);
    }
    waiting = waiting.filter((index) => {
      const key = fileKey(options[index][level]);
      if (claims.get(key) !== 1 || taken.has(key)) return true;
      assign(index, options[index][level]);
      return false;
    });
  }

  let number = 0;
  for (const index of waiting) {
    let stem: string;
    do stem = `${options[index][0]}_${++number}`;
    while (taken.has(fileKey(stem)));
    assign(index, stem);
  }
  return stems;
}
