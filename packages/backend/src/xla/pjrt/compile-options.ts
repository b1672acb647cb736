import { PbfWriter } from 'pbf';

/** XLA's own options, named as in `XLA_FLAGS`. Numbers are integers. */
export type XlaFlags = Readonly<Record<string, string | boolean | number>>;

function writeOneDevice(_: unknown, pbf: PbfWriter): void {
  pbf.writeVarintField(4, 1); // num_replicas
  pbf.writeVarintField(5, 1); // num_partitions
}

function writeFlagValue(value: XlaFlags[string], pbf: PbfWriter): void {
  if (typeof value === 'string') pbf.writeStringField(1, value);
  else if (typeof value === 'boolean') pbf.writeBooleanField(2, value);
  else pbf.writeVarintField(3, value);
}

function writeFlag([name, value]: [string, XlaFlags[string]], pbf: PbfWriter): void {
  pbf.writeStringField(1, name);
  pbf.writeMessage(2, writeFlagValue, value);
}

/** A `CompileOptionsProto` for one device, with `flags` as its `env_option_overrides`. */
export function encodeCompileOptions(flags: XlaFlags): Uint8Array {
  const pbf = new PbfWriter();
  pbf.writeMessage(3, writeOneDevice, undefined);
  for (const flag of Object.entries(flags)) pbf.writeMessage(7, writeFlag, flag);
  return pbf.finish();
}
