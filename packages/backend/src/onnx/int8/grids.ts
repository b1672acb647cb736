// Chooses the grid of a map from its measured ranges.
import { range } from '../../graph/index.js';
import type { ChannelRanges } from '../../runtime.js';
import { KNEE } from '../activations.js';
import { TOP_LEVEL, type Grid } from './levels.js';

/** No channel's step is finer than this share of the coarsest, however quiet it was. */
const FINEST_SHARE = 2 ** -4;
/** For unknown objects, above the greatest value that went into a hard swish. */
const SWISH_HEADROOM = 1.5;

/** The zero of a grid that holds 0 and these ranges, and the finest step that each channel could have. */
function tightest({ low, high }: ChannelRanges): { zero: number; needs: Float32Array } {
  const [below, above] = [Math.max(0, -Math.min(...low)), Math.max(0, ...high)];
  const share = Math.round((TOP_LEVEL * below) / (below + above || 1));
  const zero = Math.min(Math.max(share, below > 0 ? 1 : 0), TOP_LEVEL - 1);
  const needs = high.map((top, at) =>
    Math.max(0, top / (TOP_LEVEL - zero), -low[at] / (zero || 1)),
  );
  return { zero, needs };
}

/**
 * A grid that holds `ranges`. Unless it `isTight`, a channel's step is the geometric mean of its own
 * need and the greatest one: quiet channels get precision, and keep room for unknown objects that
 * calibration never saw. The maps of one `family`, which are added to each other, get steps in proportion.
 */
export function gridFor(
  ranges: ChannelRanges,
  family: readonly ChannelRanges[],
  isTight: boolean,
): Grid {
  const shares = family.map((member) => {
    const { needs } = tightest(member);
    const greatest = Math.max(...needs) || 1;
    return needs.map((need) => (isTight ? need / greatest : Math.sqrt(need / greatest)));
  });
  const { zero, needs } = tightest(ranges);
  const profile = needs.map((_, at) => Math.max(FINEST_SHARE, ...shares.map((share) => share[at])));
  const unit = Math.max(...needs.map((need, at) => need / profile[at])) || 1;
  return { steps: profile.map((share) => share * unit), zeros: profile.map(() => zero) };
}

/** A grid in which each channel has its own zero, and all of the levels for its own range. */
export function fittedGrid({ low, high }: ChannelRanges): Grid {
  const below = low.map((end) => Math.max(0, -end));
  const spans = high.map((top, at) => Math.max(0, top) + below[at]);
  const least = FINEST_SHARE * Math.max(...spans) || 1;
  const steps = spans.map((span) => Math.max(span, least) / TOP_LEVEL);
  return { steps, zeros: below.map((depth, at) => Math.round(depth / steps[at])) };
}

/**
 * The grid for what goes into a hard swish. Every channel reaches down to the knee, below which
 * clipping loses nothing, unless the whole map stays far from it. The zero is the one that makes the steps finest on average.
 */
export function swishInputGrid({ low, high }: ChannelRanges): Grid {
  const peak = Math.max(-Math.min(...low), ...high);
  const reach = Math.min(KNEE, SWISH_HEADROOM * peak) || KNEE;
  const stepsAt = (zero: number): Float32Array =>
    high.map((top) => Math.max(reach / zero, (SWISH_HEADROOM * top) / (TOP_LEVEL - zero)));
  const totals = range(TOP_LEVEL - 1).map((at) => stepsAt(at + 1).reduce((a, b) => a + b));
  const zero = 1 + totals.indexOf(Math.min(...totals));
  return { steps: stepsAt(zero), zeros: high.map(() => zero) };
}

/** The grid of a hard swish's result, given that of its input. Their steps are in proportion. */
export function swishOutputGrid({ steps, zeros }: Grid): Grid {
  const reach = zeros[0] * Math.min(...steps);
  const lowest = Math.min(reach, KNEE / 2);
  // How far the results dip below 0, in the input's levels.
  const dip = (zeros[0] * lowest * (1 / 2 - lowest / (2 * KNEE))) / reach;
  const ratio = (TOP_LEVEL - zeros[0] + dip + 1) / TOP_LEVEL;
  return {
    steps: steps.map((step) => step * ratio),
    zeros: zeros.map(() => Math.ceil(dip / ratio)),
  };
}
