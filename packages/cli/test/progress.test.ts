import { expect, test } from 'vitest';
import { createProgress, formatDuration } from '../src/progress.js';

/** What is written when steps 11 to 30 of a resumed run take two seconds each. */
function written(isTTY: boolean, columns?: number): string[] {
  const texts: string[] = [];
  let time = 60_000;
  const write = (text: string): number => texts.push(text);
  const progress = createProgress('Training', { isTTY, columns, write }, () => (time += 2000));
  for (let step = 11; step <= 30; step++) progress(step, 30, 'loss 0.5');
  return texts;
}

test('a pipe gets occasional plain lines, with the time left at the current rate', () => {
  expect(written(false)).toEqual([
    'Training 11/30, loss 0.5\n',
    'Training 19/30, loss 0.5, 22s left\n',
    'Training 27/30, loss 0.5, 6s left\n',
    'Training 30/30, loss 0.5\n',
  ]);
});

test('a terminal gets one line that is redrawn, never wraps, and ends with the work', () => {
  const texts = written(true);
  expect(texts[4]).toBe(
    `\r\x1b[2KTraining ${'█'.repeat(12)}${'░'.repeat(12)} 15/30  loss 0.5  30s left`,
  );
  expect(texts.filter((text) => text.includes('\n'))).toEqual([texts.at(-1)]);
  expect(written(true, 20)[0]).toHaveLength('\r\x1b[2K'.length + 19);
});

test('durations take the units that suit them', () => {
  expect([0, 59.6, 185, 7830].map(formatDuration)).toEqual(['0s', '1m 00s', '3m 05s', '2h 10m']);
});
