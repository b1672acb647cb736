import { expect, onTestFinished, test, vi } from 'vitest';
import { ALONE } from '../src/ranks/index.js';
import { checkpointPace } from '../src/training/checkpoint-pace.js';

/** The steps that are saved in a run of 5000, on a clock that only steps and saves move. */
async function savedSteps(every: number | undefined, stepTime: number, saveTime: number) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const pace = checkpointPace(every, ALONE);
  const saved: number[] = [];
  for (let step = 1; step <= 5000; step++) {
    now += stepTime;
    if (!(await pace.isDue(step))) continue;
    await pace.timing(async () => void (now += saveTime));
    saved.push(step);
  }
  return saved;
}

test('a slow run saves every hundred steps, and a fast one spends a thirtieth on it', async () => {
  expect(await savedSteps(undefined, 500, 1000)).toHaveLength(50);
  expect(await savedSteps(undefined, 20, 1000)).toEqual([100, 1600, 3100, 4600]);
});

test('neither slow steps nor a disk that stalls leave more than 15 minutes unsaved', async () => {
  expect((await savedSteps(undefined, 20_000, 1000)).slice(0, 3)).toEqual([45, 90, 100]);
  expect((await savedSteps(undefined, 1000, 600_000)).slice(0, 3)).toEqual([100, 1000, 1900]);
});

test('a given interval holds whatever it costs', async () => {
  expect(await savedSteps(1250, 1, 1000)).toEqual([1250, 2500, 3750, 5000]);
});
