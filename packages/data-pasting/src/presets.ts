import type { BatchOptions } from './options.js';

/** One hard-edged paste at a uniform position. Every preset sets these, whatever the defaults are. */
const PLAIN = {
  negativeRegion: 'mask',
  pasteProbability: 1,
  pasteCount: [1, 1],
  pasteArea: [0.001, 0.1],
  outlineProbability: 0,
  edgeBlend: [0, 0],
  colorMatch: [0, 0],
  groundProbability: 0,
  decoyCount: [0, 0],
} as const satisfies Partial<BatchOptions>;

const PAPER = { ...PLAIN, negativeRegion: 'box', pasteArea: [0.05, 0.05] } as const;
const OUTLINES = { ...PLAIN, pasteCount: [1, 3], outlineProbability: 0.9 } as const;
const BLENDED = { ...OUTLINES, edgeBlend: [0, 3], colorMatch: [0, 0.7] } as const;
const PERSPECTIVE = { ...BLENDED, groundProbability: 0.6 } as const;

/**
 * Ways to use negatives, as options of `mixedBatch`. The first four are those that Bevandić et al.
 * (2019) compare; each later one adds to the one before, and `perspective` is the default.
 * None sets `negativeShare` or the jitters.
 */
export const PASTING_PRESETS = {
  paper: PAPER,
  'no-pasting': { ...PAPER, pasteProbability: 0 },
  whole: { ...PAPER, negativeRegion: 'image' },
  'whole-no-pasting': { ...PAPER, negativeRegion: 'image', pasteProbability: 0 },
  outlines: OUTLINES,
  blended: BLENDED,
  perspective: PERSPECTIVE,
  decoys: { ...PERSPECTIVE, decoyCount: [0, 2] },
} as const satisfies Record<string, Partial<BatchOptions>>;
