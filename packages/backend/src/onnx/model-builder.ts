import { PbfWriter } from 'pbf';
import type { ElementType, Shape } from '../graph/index.js';
import type { LentWeight } from './commands.js';

const IR_VERSION = 9;
const OPSET = 19;
const LENGTH_DELIMITED = 2;
const EXTERNAL_LOCATION = 1;
/** ONNX Runtime's own operators. */
export const CONTRIB_DOMAIN = 'com.microsoft';

/** Values of `TensorProto.DataType`. */
export const DATA_TYPES = {
  float32: 1,
  uint8: 2,
  int8: 3,
  int32: 6,
  int64: 7,
  bool: 9,
  uint32: 12,
  bfloat16: 16,
} as const;

export interface OnnxType {
  readonly dtype: ElementType | 'int8' | 'int64';
  readonly shape: Shape;
}

export type Attribute =
  | number
  | string
  | Shape
  | { readonly float: number }
  | { readonly floats: Shape }
  | { readonly graph: Uint8Array };
export type Attributes = Readonly<Record<string, Attribute>>;
type Write = (writer: PbfWriter) => void;

function message(writer: PbfWriter, field: number, write: Write): void {
  writer.writeMessage(field, () => write(writer), null);
}

function writeEntries(
  writer: PbfWriter,
  field: number,
  entries: Readonly<Record<string, string>>,
): void {
  for (const entry of Object.entries(entries)) {
    message(writer, field, () =>
      entry.forEach((text, at) => writer.writeStringField(at + 1, text)),
    );
  }
}

const lengthOf = (parts: readonly Uint8Array[]): number =>
  parts.reduce((sum, { length }) => sum + length, 0);

/** `parts` as the contents of one field, without copying them. */
function enclosed(field: number, parts: readonly Uint8Array[]): Uint8Array[] {
  const header = new PbfWriter();
  header.writeTag(field, LENGTH_DELIMITED);
  header.writeVarint(lengthOf(parts));
  return [header.finish(), ...parts];
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(lengthOf(parts));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

function writeAttribute(writer: PbfWriter, name: string, value: Attribute): void {
  const kind = (type: number): void => writer.writeVarintField(20, type);
  writer.writeStringField(1, name);
  if (typeof value === 'number') {
    writer.writeVarintField(3, value);
    kind(2);
  } else if (typeof value === 'string') {
    writer.writeStringField(4, value);
    kind(3);
  } else if ('float' in value) {
    writer.writeFloatField(2, value.float);
    kind(1);
  } else if ('floats' in value) {
    for (const item of value.floats) writer.writeFloatField(7, item);
    kind(6);
  } else if ('graph' in value) {
    writer.writeBytesField(6, value.graph);
    kind(5);
  } else {
    for (const item of value) writer.writeVarintField(8, item);
    kind(7);
  }
}

function writeValueInfo(writer: PbfWriter, name: string, { dtype, shape }: OnnxType): void {
  const writeDimensions = (): void =>
    shape.forEach((length) => message(writer, 1, () => writer.writeVarintField(1, length)));
  writer.writeStringField(1, name);
  message(writer, 2, () =>
    message(writer, 1, () => {
      writer.writeVarintField(1, DATA_TYPES[dtype]);
      message(writer, 2, writeDimensions);
    }),
  );
}

/** Writes an ONNX model, one operator at a time. Field numbers are those of onnx.proto. */
export class ModelBuilder {
  private readonly graph = new PbfWriter();
  /** Kept apart, so that the weights are copied once, and not each time that a buffer grows. */
  private readonly initializers: Uint8Array[] = [];
  private readonly integerLists = new Map<string, string>();
  private valueCount = 0;
  private usesContrib = false;

  /**
   * @param lent Collects the weights in shared memory, which are then left out of the model.
   * @param prefix Starts every name, and keeps those of a subgraph apart from the ones around it.
   */
  constructor(
    private readonly lent?: LentWeight[],
    private readonly prefix = 'v',
  ) {}

  input(type: OnnxType, name = this.freshName()): string {
    message(this.graph, 11, (writer) => writeValueInfo(writer, name, type));
    return name;
  }

  output(name: string, type: OnnxType): string {
    message(this.graph, 12, (writer) => writeValueInfo(writer, name, type));
    return name;
  }

  initializer(values: ArrayBufferView, { dtype, shape }: OnnxType): string {
    const name = this.freshName();
    const data = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    const fields = new PbfWriter();
    for (const length of shape) fields.writeVarintField(1, length);
    fields.writeVarintField(2, DATA_TYPES[dtype]);
    fields.writeStringField(8, name);
    const isLent = this.lent && values.buffer instanceof SharedArrayBuffer;
    if (isLent) {
      this.lent.push({ path: name, data });
      writeEntries(fields, 13, { location: name });
      fields.writeVarintField(14, EXTERNAL_LOCATION);
    }
    this.initializers.push(
      ...enclosed(5, [fields.finish(), ...(isLent ? [] : enclosed(9, [data]))]),
    );
    return name;
  }

  /** An int64 vector, which is how operators take shapes and axes. */
  integers(values: Shape): string {
    const key = values.join();
    const name =
      this.integerLists.get(key) ??
      this.initializer(BigInt64Array.from(values, BigInt), {
        dtype: 'int64',
        shape: [values.length],
      });
    this.integerLists.set(key, name);
    return name;
  }

  /** Adds one of ONNX Runtime's own operators and returns the name of its output. */
  contribOperator(type: string, inputs: readonly string[], attributes: Attributes = {}): string {
    return this.operator(type, inputs, attributes, CONTRIB_DOMAIN);
  }

  /** Adds an operator and returns the name of its output. */
  operator(
    type: string,
    inputs: readonly string[],
    attributes: Attributes = {},
    domain = '',
  ): string {
    return this.operators(type, inputs, 1, attributes, domain)[0];
  }

  /** Adds an operator that has `count` outputs and returns their names. */
  operators(
    type: string,
    inputs: readonly string[],
    count: number,
    attributes: Attributes = {},
    domain = '',
  ): string[] {
    const outputs = Array.from({ length: count }, () => this.freshName());
    this.writeNode(type, inputs, outputs, attributes, domain);
    return outputs;
  }

  /** Gives `value` a second name, of the caller's choice, and returns that. */
  alias(value: string, name: string): string {
    this.writeNode('Identity', [value], [name], {}, '');
    return name;
  }

  private writeNode(
    type: string,
    inputs: readonly string[],
    outputs: readonly string[],
    attributes: Attributes,
    domain: string,
  ): void {
    this.usesContrib ||= domain === CONTRIB_DOMAIN;
    message(this.graph, 1, (writer) => {
      for (const name of inputs) writer.writeStringField(1, name);
      for (const name of outputs) writer.writeStringField(2, name);
      writer.writeStringField(3, outputs[0]);
      writer.writeStringField(4, type);
      writer.writeStringField(7, domain);
      for (const [name, value] of Object.entries(attributes)) {
        message(writer, 5, () => writeAttribute(writer, name, value));
      }
    });
  }

  /** The body of a loop, as an attribute. It may read this graph's values by their names. */
  subgraph(build: (body: ModelBuilder) => void): Attribute {
    const body = new ModelBuilder(undefined, `${this.freshName()}_`);
    build(body);
    body.graph.writeStringField(2, body.prefix);
    return { graph: joined([body.graph.finish(), ...body.initializers]) };
  }

  private freshName(): string {
    return `${this.prefix}${this.valueCount++}`;
  }

  finish(metadata: Readonly<Record<string, string>> = {}): Uint8Array {
    this.graph.writeStringField(2, 'oodseg');
    const model = new PbfWriter();
    model.writeVarintField(1, IR_VERSION);
    message(model, 8, (writer) => writer.writeVarintField(2, OPSET));
    if (this.usesContrib) {
      message(model, 8, (writer) => {
        writer.writeStringField(1, CONTRIB_DOMAIN);
        writer.writeVarintField(2, 1);
      });
    }
    model.writeStringField(2, 'oodseg');
    writeEntries(model, 14, metadata);
    return joined([model.finish(), ...enclosed(7, [this.graph.finish(), ...this.initializers])]);
  }
}
