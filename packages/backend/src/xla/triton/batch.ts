// Many small pieces of work in one launch, each on a run of its programs.
import { reduce, sizeOf, type Node } from '../../graph/index.js';
import { launch, memoryOf, type KernelNode } from '../extensions.js';
import { KernelBuilder } from './builder.js';
import type { Tile } from './kernel-writer.js';

/** A kernel's arguments have to fit in 4 KB. */
export const MOST_ARGUMENTS = 480;

const SQUARES_PER_PROGRAM = 4096;

/** Where each run of programs starts, and then where the last ends. */
function startsOf(lengths: readonly number[]): number[] {
  const starts = [0];
  for (const length of lengths) starts.push(starts[starts.length - 1] + length);
  return starts;
}

/** Of one value for each run of programs, a function that gives this program's. */
function chooser(k: KernelBuilder, starts: readonly number[]): (values: (Tile | number)[]) => Tile {
  const id = k.programId();
  const hasBegun = starts.map((start) => k.compare('le', start, id));
  return (values) =>
    values
      .map((value) => (typeof value === 'number' ? k.constant(value, 'i32') : value))
      .reduce((earlier, value, at) =>
        value === earlier ? value : k.select(hasBegun[at], value, earlier),
      );
}

/**
 * Runs kernels that do not depend on one another as one, and gives the results of each. Neighbours
 * with the same text share their code. `programs` may be more than a kernel asks for.
 */
export function launchTogether(calls: readonly KernelNode[], programs: number[]): Node[][] {
  const k = new KernelBuilder();
  const operands = [...new Set(calls.flatMap(({ inputs }) => inputs))];
  const pointers = new Map(operands.map((x) => [x, k.tensorParameter(x)]));
  const args = calls.map(({ inputs, results }) => [
    ...inputs.map((x) => pointers.get(x) as Tile),
    ...results.map((type) => k.tensorParameter(type)),
  ]);
  const starts = startsOf(programs);
  for (let first = 0, end = 1; first < calls.length; first = end++) {
    const { ir } = calls[first].kernel;
    while (calls[end]?.kernel.ir === ir) end++;
    k.when(k.within(k.sub(k.programId(), starts[first]), starts[end] - starts[first]), () => {
      const [ownStarts, ownArgs] = [starts.slice(first, end), args.slice(first, end)];
      const choose = chooser(k, ownStarts);
      const chosen = ownArgs[0].map((_, at) => choose(ownArgs.map((tiles) => tiles[at])));
      k.inline(ir, chosen, k.sub(k.programId(), choose(ownStarts)));
    });
  }

  const firstResults = startsOf(calls.map(({ results }) => results.length));
  // What another of them reads, in any shape, must not be overwritten.
  const read = calls.flatMap(({ inputs }) => inputs.map(memoryOf));
  const isOwn = (x: Node): boolean => read.filter((memory) => memory === memoryOf(x)).length === 1;
  const aliases = calls.flatMap(({ inputs, aliases }, at) =>
    aliases
      .filter(([, from]) => isOwn(inputs[from]))
      .map(([to, from]) => [firstResults[at] + to, operands.indexOf(inputs[from])] as const),
  );
  const { kernel } = calls[0];
  const nodes = launch(
    {
      kernel: { ...kernel, ir: k.finish(kernel.name), programs: starts[calls.length] },
      results: calls.flatMap(({ results }) => results),
      aliases,
    },
    operands,
  );
  return calls.map((_, at) => nodes.slice(firstResults[at], firstResults[at + 1]));
}

/** Σ x² over up to {@link MOST_ARGUMENTS} float32 tensors, as a scalar. */
export function sumOfSquares(tensors: readonly Node[]): Node {
  const k = new KernelBuilder();
  const pointers = tensors.map(() => k.parameter('*f32'));
  const partials = k.parameter('*f32');
  const sizes = tensors.map(({ shape }) => sizeOf(shape));
  const starts = startsOf(sizes.map((size) => Math.ceil(size / SQUARES_PER_PROGRAM)));
  const programs = starts.pop() ?? 0;
  const choose = chooser(k, starts);
  const first = k.mul(k.sub(k.programId(), choose(starts)), SQUARES_PER_PROGRAM);
  const at = k.range(first, SQUARES_PER_PROGRAM);
  const values = k.load(choose(pointers), at, k.within(at, choose(sizes)));
  k.store(partials, k.programId(), k.sum(k.mul(values, values), 0));
  const kernel = { name: 'squares', ir: k.finish('squares'), programs, warps: 4, stages: 1 };
  const results = [{ dtype: 'float32', shape: [programs] } as const];
  return reduce('sum', launch({ kernel, results, aliases: [] }, tensors)[0], [0]);
}
