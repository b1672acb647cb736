// Runs the text of our Triton kernels on the CPU, slowly. It refuses any access out of bounds, and
// any that would depend on the order of the programs, which a GPU runs side by side.
import { sizeOf } from '../../src/graph/index.js';
import type { TritonKernel } from '../../src/xla/extensions.js';

const [NONE, SEVERAL] = [-1, -2];

/** An argument of a kernel, and which program has touched each of its values. */
class Memory {
  private readonly users: Int32Array;
  private readonly isWritten: Uint8Array;

  constructor(private readonly values: Float32Array) {
    this.users = new Int32Array(values.length).fill(NONE);
    this.isWritten = new Uint8Array(values.length);
  }

  load(offset: number, program: number): number {
    this.touch(offset, program);
    return this.values[offset];
  }

  store(offset: number, value: number, program: number): void {
    this.isWritten[offset] = 1;
    this.touch(offset, program);
    this.values[offset] = value;
  }

  private touch(offset: number, program: number): void {
    const { users, isWritten } = this;
    if (offset < 0 || offset >= users.length) throw new Error(`Offset ${offset} is out of bounds.`);
    users[offset] = users[offset] === NONE || users[offset] === program ? program : SEVERAL;
    if (isWritten[offset] && users[offset] === SEVERAL) {
      throw new Error(`Program ${program} races with another at offset ${offset}.`);
    }
  }
}

interface Value {
  readonly shape: number[];
  readonly data: Float64Array;
  /** What the offsets in `data` point into. */
  readonly memory?: Memory;
}

const FLOAT = new Float32Array(1);
const BITS = new Uint32Array(FLOAT.buffer);

function toBfloat16(value: number): number {
  FLOAT[0] = value;
  BITS[0] = (BITS[0] + 0x7fff + ((BITS[0] >>> 16) & 1)) & 0xffff0000;
  return FLOAT[0];
}

const ELEMENTWISE: Record<string, (a: number, b: number, c: number) => number> = {
  'arith.addi': (a, b) => (a + b) | 0,
  'arith.subi': (a, b) => (a - b) | 0,
  'arith.muli': Math.imul,
  'arith.divsi': (a, b) => (a / b) | 0,
  'arith.remsi': (a, b) => a % b,
  'arith.minsi': (a, b) => Math.min(a, b),
  'arith.andi': (a, b) => a & b,
  'arith.addf': (a, b) => Math.fround(a + b),
  'arith.subf': (a, b) => Math.fround(a - b),
  'arith.divf': (a, b) => Math.fround(a / b),
  'arith.minimumf': (a, b) => Math.min(a, b),
  'tt.precise_sqrt': (a) => Math.fround(Math.sqrt(a)),
  'arith.mulf': (a, b) => Math.fround(a * b),
  'arith.maximumf': (a, b) => Math.max(a, b),
  'arith.cmpi ult': (a, b) => Number(a >>> 0 < b >>> 0),
  'arith.cmpi eq': (a, b) => Number(a === b),
  'arith.cmpi slt': (a, b) => Number(a < b),
  'arith.cmpi sle': (a, b) => Number(a <= b),
  'arith.cmpf oeq': (a, b) => Number(a === b),
  'arith.cmpf olt': (a, b) => Number(a < b),
  'arith.cmpf ole': (a, b) => Number(a <= b),
  'arith.maxsi': (a, b) => Math.max(a, b),
  'arith.ori': (a, b) => a | b,
  'arith.extui': (a) => a,
  'arith.sitofp': Math.fround,
  'math.exp': (a) => Math.fround(Math.exp(a)),
  'math.log': (a) => Math.fround(Math.log(a)),
  'math.absf': Math.abs,
  'arith.select': (a, b, c) => (a ? b : c),
  'arith.extf': (a) => a,
  'arith.truncf': toBfloat16,
  'tt.addptr': (a, b) => a + b,
  'tt.expand_dims': (a) => a,
};

/** The function that gives each element of an operation's result. */
function elementOf(line: string, op: string, operands: Value[], shape: number[], program: number) {
  const [a, b, c] = operands;
  const width = shape.at(-1) ?? 1;
  const elementwise = ELEMENTWISE[op];
  if (elementwise) return (at: number) => elementwise(a.data[at], b?.data[at], c?.data[at]);
  const total = (length: number, term: (index: number) => number): number => {
    let sum = 0;
    for (let index = 0; index < length; index++) sum += term(index);
    return Math.fround(sum);
  };
  const [row, column] = [(at: number) => Math.floor(at / width), (at: number) => at % width];
  switch (op) {
    case 'arith.constant': {
      const literal = /constant (?:dense<)?([^ >]+)/.exec(line)![1];
      BITS[0] = Number(literal) << (line.includes('bf16') ? 16 : 0);
      const value = literal.startsWith('0x') ? FLOAT[0] : Number(literal);
      return () => value;
    }
    case 'tt.make_range':
      return (at: number) => at;
    case 'tt.splat':
      return () => a.data[0];
    case 'tt.broadcast':
      return (at: number) =>
        a.data[(row(at) % a.shape[0]) * a.shape[1] + (column(at) % a.shape[1])];
    case 'tt.trans':
      return (at: number) => a.data[column(at) * shape[0] + row(at)];
    case 'tt.load':
      return (at: number) => (!b || b.data[at] ? a.memory!.load(a.data[at], program) : c.data[at]);
    case 'tt.dot':
      return (at: number) => {
        const [left, right] = [row(at) * a.shape[1], column(at)];
        return c.data[at] + total(a.shape[1], (k) => a.data[left + k] * b.data[k * width + right]);
      };
    case 'tt.reduce':
      return line.includes('axis = 0')
        ? (at: number) => total(a.shape[0], (k) => a.data[k * (a.shape[1] ?? 1) + at])
        : (at: number) => total(a.shape[1], (k) => a.data[at * a.shape[1] + k]);
    default:
      throw new Error(`The interpreter lacks ${op}.`);
  }
}

const scalar = (value: number): Value => ({ shape: [], data: Float64Array.of(value) });
const namesIn = (text: string): string[] => text.match(/%\d+/g) ?? [];

/** The line that closes the block which `lines[start]` opens. */
function blockEnd(lines: string[], start: number): number {
  let [at, depth] = [start, 1];
  while (depth > 0) depth += Number(lines[++at].endsWith('{')) - Number(lines[at].startsWith('}'));
  return at;
}

function run(lines: string[], values: Map<string, Value>, program: number): void {
  const valuesIn = (text: string): Value[] => namesIn(text).map((name) => values.get(name)!);
  const bind = (names: string[], bound: Value[]): void =>
    names.forEach((name, at) => values.set(name, bound[at]));
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const [, target = '', op, rest] = /^(?:([%\d, ]+) = )?"?([\w.]+(?: [a-z]{2,3}(?=,))?)(.*)/.exec(
      line,
    )!;
    const operands = valuesIn(rest);
    if (op === 'scf.for') {
      const end = blockEnd(lines, at) - 1;
      const [index, , , , ...pairs] = namesIn(rest);
      const carried = pairs.filter((_, position) => position % 2 === 0);
      let state = operands.slice(4).filter((_, position) => position % 2 === 1);
      for (let turn = operands[1].data[0]; turn < operands[2].data[0]; turn++) {
        bind([index, ...carried], [scalar(turn), ...state]);
        run(lines.slice(at + 1, end), values, program);
        state = valuesIn(lines[end]);
      }
      bind(namesIn(target), state);
      at = end + 1;
    } else if (op === 'scf.if') {
      const end = blockEnd(lines, at);
      if (operands[0].data[0]) run(lines.slice(at + 1, end), values, program);
      at = end;
    } else if (op === 'tt.store') {
      const [pointers, stored, mask] = operands;
      pointers.data.forEach((offset, index) => {
        if (!mask || mask.data[index]) pointers.memory!.store(offset, stored.data[index], program);
      });
    } else if (op === 'tt.get_program_id') {
      values.set(target, scalar(program));
    } else if (op !== 'gpu.barrier') {
      const shape = (/tensor<((?:\d+x)+)\S+$/.exec(line)?.[1].match(/\d+/g) ?? []).map(Number);
      const element = elementOf(line, op, operands, shape, program);
      const data = new Float64Array(sizeOf(shape)).map((_, index) => element(index));
      const source = op === 'arith.select' ? operands[operands[0].data[0] ? 1 : 2] : operands[0];
      values.set(target, { shape, data, memory: source?.memory });
    }
  }
}

/** Runs every program of `kernel`. `args` are its arguments, bfloat16 ones as float32. */
export function interpret({ ir, programs }: TritonKernel, args: Float32Array[]): void {
  const memories = new Map(args.map((values) => [values, new Memory(values)]));
  const [, header, ...lines] = ir.split('\n');
  for (let program = 0; program < programs; program++) {
    const parameters = namesIn(header).map(
      (name, at) => [name, { ...scalar(0), memory: memories.get(args[at]) }] as const,
    );
    run(lines.slice(0, lines.indexOf('tt.return')), new Map(parameters), program);
  }
}
