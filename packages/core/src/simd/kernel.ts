import { encodeModule } from './encoding.js';
import { scratchMemory } from './scratch.js';
import { declare, type Variable } from './statements.js';
import { draft, emit, type Value } from './values.js';

/** What `write` is given for each argument of its kernel. */
type Parameter = Variable<'i32'>;

type Write<Given extends Parameter[] = Parameter[]> =
  ((...parameters: Given) => Value<'i32'>) | ((...parameters: Given) => void);
type Compiled = (...values: number[]) => number;
type Kernel<Given extends unknown[]> = (...values: { [At in keyof Given]: number }) => number;

function compile(write: Write): Compiled {
  Object.assign(draft, { variables: [], code: [] });
  const result = write(...Array.from({ length: write.length }, () => declare('i32')));
  if (result) emit(...result.code);
  const binary = encodeModule({
    parameters: draft.variables.slice(0, write.length),
    results: result ? [result.type] : [],
    locals: draft.variables.slice(write.length),
    code: draft.code,
  });
  const imports = { scratch: { memory: scratchMemory() } };
  return new WebAssembly.Instance(new WebAssembly.Module(binary), imports).exports.run as Compiled;
}

/**
 * A WebAssembly function of integers and addresses, whose statements are those that `write` makes.
 * It is compiled at its first call, as a module small enough for a browser's main thread.
 */
export function kernel<Given extends Parameter[]>(write: Write<Given>): Kernel<Given> {
  let compiled: Compiled | undefined;
  return (...values) => (compiled ??= compile(write as Write))(...values);
}
