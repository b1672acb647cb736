/** A linear warm-up followed by a decay. */
export interface Schedule {
  /** The peak, reached at the end of the warm-up. */
  readonly learningRate: number;
  readonly warmupSteps: number;
  readonly steps: number;
  /** Half a cosine (the default), or (1 − progress)^0.9. */
  readonly decay?: 'cosine' | 'poly';
  /** The decay moves once in this many steps, such as those of an epoch. Default: 1. */
  readonly stepsPerChange?: number;
}

const POLY_POWER = 0.9;

/** The learning rate of update number `step`, from 1 to `steps`. It nears 0 but never is 0. */
export function learningRateAt(step: number, schedule: Schedule): number {
  const { learningRate, warmupSteps, steps, stepsPerChange = 1 } = schedule;
  if (step <= warmupSteps) return (learningRate * step) / warmupSteps;
  const done = Math.floor((step - 1) / stepsPerChange) * stepsPerChange;
  const progress = Math.max(done - warmupSteps, 0) / (steps - warmupSteps);
  if (schedule.decay === 'poly') return learningRate * (1 - progress) ** POLY_POWER;
  return (learningRate * (1 + Math.cos(Math.PI * progress))) / 2;
}
