import type { Centre } from './centres.js';

/** Finds the centre nearest to a point. It is fastest when each point is near the last. */
export class NearestCentre {
  /** The centres' indices from left to right, and their places in that order. */
  private readonly order: Int32Array;
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  private last = 0;

  /** @param centres At least one. */
  constructor(centres: readonly Centre[]) {
    this.order = Int32Array.from(centres.keys()).sort((a, b) => centres[a].x - centres[b].x);
    this.xs = Float64Array.from(this.order, (index) => centres[index].x);
    this.ys = Float64Array.from(this.order, (index) => centres[index].y);
  }

  /** The index of the nearest centre; of equally near ones, the lowest. */
  to(x: number, y: number): number {
    const { order, xs, ys, last } = this;
    let best = last;
    let least = (xs[last] - x) * (xs[last] - x) + (ys[last] - y) * (ys[last] - y);
    for (let step = -1; step <= 1; step += 2) {
      for (let at = last + step; at >= 0 && at < xs.length; at += step) {
        const ahead = (xs[at] - x) * step;
        if (ahead > 0 && ahead * ahead > least) break;
        const distance = ahead * ahead + (ys[at] - y) * (ys[at] - y);
        if (distance < least || (distance === least && order[at] < order[best])) {
          least = distance;
          best = at;
        }
      }
    }
    this.last = best;
    return order[best];
  }
}
