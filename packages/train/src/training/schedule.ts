/** A linear warm-up followed by half a cosine. */
export interface Schedule {
  /** The peak, reached at the end of the warm-up. */
  readonly learningRate: number;
  readonly warmupSteps: number;
  readonly steps: number;
  /** The cosine moves once in this many steps, such as those of an epoch. Default: 1. */
  readonly stepsPerChange?: number;
}

/** The learning rate of update number `step`, from 1 to `steps`. It nears 0 but never is 0. */
export function learningRateAt(step: number, schedule: Schedule): number {
  const { learningRate, warmupSteps, steps, stepsPerChange = 1 } = schedule;
  if (step <= warmupSteps) return (learningRate * step) / warmupSteps;
  const done = Math.floor((step - 1) / stepsPerChange) * stepsPerChange;
  const progress = Math.max(done - warmupSteps, 0) / (steps - warmupSteps);
  return (learningRate * (1 + Math.cos(Math.PI * progress))) / 2;
}
