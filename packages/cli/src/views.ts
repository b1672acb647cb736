import type { ViewOptions } from '@oodseg/models';
import type { Command } from 'commander';
import { finiteNumber, wholeNumber } from './options.js';

/** Adds the flags that say how the model looks at an image. They have the names of `ViewOptions`. */
export function addViewOptions(command: Command): Command {
  return command
    .option(
      '--scale <factor>',
      'see images this many times as large, to find small objects (1)',
      finiteNumber,
    )
    .option(
      '--shorter-side <pixels>',
      "resize images to this shorter side; 0 keeps their size (default: the model's own resizing)",
      wholeNumber(0),
    )
    .option(
      '--scales <factors>',
      'average over these factors of that size, such as 0.75,1,1.25',
      (text) => text.split(',').map(finiteNumber),
    )
    .option('--flip', 'average with the mirror image too')
    .option(
      '--tile <pixels>',
      'run larger images in overlapping tiles (default: 1280, past 2048 × 1152)',
      wholeNumber(1),
    )
    .option('--overlap <pixels>', 'the least that neighbouring tiles share (256)', wholeNumber(1));
}

/** The library's options among a command's flags. */
export function viewOf({
  scale,
  shorterSide,
  scales,
  flip,
  tile,
  overlap,
}: ViewOptions): ViewOptions {
  return { scale, shorterSide, scales, flip, tile, overlap };
}
