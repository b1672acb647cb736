// Telling a run with a bad batch now and then from one that is lost.
import { InputError } from '@oodseg/core';
import type { LogRecord } from './log.js';

/** A run stops when half of this many steps in a row are bad. */
const WINDOW = 20;
/** A finite loss is bad at this multiple of the first, or of 1 if that is more. */
const EXPLODED = 1e4;

/** The error of a run that resuming would not mend. */
export class Divergence extends InputError {
  constructor(out: string, how: string) {
    super(`${out} diverged: ${how}. Start a new run with a lower learningRate in --config.`);
  }
}

/** Judges the steps of a run in their order. */
export interface DivergenceWatch {
  /** Whether the step was skipped, or its loss has exploded. */
  isBad(record: LogRecord): boolean;
  /** Notes a skipped step, and throws if too many of the steps up to this one are bad. */
  check(record: LogRecord): void;
}

/** A watch over the run of `steps` steps in `out`, which has logged `earlier` already. */
export function watchDivergence(
  out: string,
  steps: number,
  earlier: readonly LogRecord[],
  note: (text: string) => void,
): DivergenceWatch {
  let firstLoss = earlier.find(({ skipped }) => !skipped)?.loss;
  let recent = earlier.slice(-WINDOW);
  const isBad = ({ skipped, loss }: LogRecord): boolean =>
    Boolean(skipped) || loss > EXPLODED * Math.max(firstLoss ?? loss, 1);
  return {
    isBad,
    check(record) {
      if (!record.skipped) firstLoss ??= record.loss;
      // One note for a stretch of them. The log has each.
      if (record.skipped && !recent.some(({ skipped }) => skipped)) {
        note(`Step ${record.step} was skipped, since its loss or gradients were not finite.`);
      }
      recent = [...recent, record].slice(-WINDOW);
      const bad = recent.filter(isBad);
      if (2 * bad.length < Math.min(WINDOW, steps)) return;
      const fault = bad.every(({ skipped }) => skipped)
        ? 'its loss or gradients were not finite'
        : `its loss was over ${EXPLODED} times the first`;
      throw new Divergence(
        out,
        `${fault} in ${bad.length} steps from ${bad[0].step} to ${record.step}`,
      );
    },
  };
}
