import {
  resultError,
  type Check,
  type Mode,
} from '../../../testing/conformance/inference-checks.js';

/** What each check gave, or the message of what it threw. It can cross to another process. */
export type Results = (number[][] | string)[];

/** Checks of stock ops that tfjs's wasm backend lacks or gets wrong. No op of ours uses them. */
export const WASM_FAULTS = ['cast to bool', 'unsortedSegmentSum'];

export async function resultsOf(checks: readonly Check[], mode: Mode): Promise<Results> {
  const results: Results = [];
  for (const check of checks) {
    results.push(await check.run(mode).then((arrays) => arrays.map((x) => Array.from(x)), String));
  }
  return results;
}

/** A line for each check that threw, or whose results are further apart than it allows. */
export function disagreements(
  checks: readonly Check[],
  actual: Results,
  expected: Results,
  excused: readonly string[] = [],
): string[] {
  return checks.flatMap(({ name, tolerance }, at) => {
    if (excused.includes(name)) return [];
    const [found, wanted] = [actual[at], expected[at]];
    if (typeof found === 'string') return `${name}: ${found}`;
    if (typeof wanted === 'string') return `${name}, in the reference: ${wanted}`;
    const error = resultError(found, wanted);
    return error < tolerance ? [] : `${name}: off by ${error}`;
  });
}
