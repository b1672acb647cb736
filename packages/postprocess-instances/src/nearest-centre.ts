import type { Centre } from './centres.js';

/** Finds the centre nearest to a point. It is fastest when each point is near the last. */
export class NearestCentre {
  /** The centres' indices from left to right, and their places in that order. */
  private readonly order: Int32Array;
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  /** Within this squared distance of a centre, no other can be as near. */
  private readonly safe: Float64Array;
  private last = 0;

  /** @param centres At least one. */
  constructor(centres: readonly Centre[]) {
    this.order = Int32Array.from(centres.keys()).sort((a, b) => centres[a].x - centres[b].x);
    this.xs = Float64Array.from(this.order, (index) => centres[index].x);
    this.ys = Float64Array.from(this.order, (index) => centres[index].y);
    this.safe = this.xs.map((x, at) => this.search(at, x, this.ys[at], Infinity) / 4);
  }

  /** The index of the nearest centre; of equally near ones, the lowest. */
  to(x: number, y: number): number {
    const { xs, ys, last } = this;
    const distance = (xs[last] - x) * (xs[last] - x) + (ys[last] - y) * (ys[last] - y);
    if (distance >= this.safe[last]) this.search(last, x, y, distance);
    return this.order[this.last];
  }

  /** Looks to both sides of centre `from` for any nearer than `least`, and gives the least distance. */
  private search(from: number, x: number, y: number, least: number): number {
    const { order, xs, ys } = this;
    let best = from;
    for (let step = -1; step <= 1; step += 2) {
      for (let at = from + step; at >= 0 && at < xs.length; at += step) {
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
    return least;
  }
}
