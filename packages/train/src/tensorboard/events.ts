// TensorFlow's `Event` messages, framed as TFRecords. The numbers are those of their fields.
import { crc32c } from '@aws-crypto/crc32c';
import type { PbfWriter } from 'pbf';

type Write = (writer: PbfWriter) => void;

const EVENT = { wallTime: 1, step: 2, fileVersion: 3, summary: 5, sessionLog: 7 };
const SUMMARY = { value: 1 };
const VALUE = { tag: 1, simpleValue: 2 };
const SESSION_LOG = { status: 1 };
const STATUS_START = 1;
const CRC_MASK = 0xa282ead8;

function withChecksum(bytes: Uint8Array): Buffer {
  const crc = crc32c(bytes);
  const masked = Buffer.alloc(4);
  masked.writeUInt32LE((((crc >>> 15) | (crc << 17)) + CRC_MASK) >>> 0);
  return Buffer.concat([bytes, masked]);
}

function message(writer: PbfWriter, field: number, write: Write): void {
  writer.writeMessage(field, (_, inner) => write(inner), null);
}

async function event(step: number, write: Write): Promise<Buffer> {
  // pbf is an ES module only, which our CommonJS build can load in no other way.
  const { PbfWriter } = await import('pbf');
  const writer = new PbfWriter();
  writer.writeDoubleField(EVENT.wallTime, Date.now() / 1000);
  writer.writeVarintField(EVENT.step, step);
  write(writer);
  const body = writer.finish();
  const length = Buffer.alloc(8);
  length.writeUInt32LE(body.length);
  return Buffer.concat([withChecksum(length), withChecksum(body)]);
}

/** What a file begins with. It tells TensorBoard to forget what earlier files hold from `step` on. */
export async function startEvents(step: number): Promise<Buffer> {
  return Buffer.concat([
    await event(0, (writer) => writer.writeStringField(EVENT.fileVersion, 'brain.Event:2')),
    await event(step, (writer) =>
      message(writer, EVENT.sessionLog, (log) =>
        log.writeVarintField(SESSION_LOG.status, STATUS_START),
      ),
    ),
  ]);
}

/** The numbers of one step, by tag. */
export function scalarsEvent(
  step: number,
  scalars: readonly [tag: string, number][],
): Promise<Buffer> {
  return event(step, (writer) =>
    message(writer, EVENT.summary, (summary) => {
      for (const [tag, scalar] of scalars) {
        message(summary, SUMMARY.value, (value) => {
          value.writeStringField(VALUE.tag, tag);
          value.writeFloatField(VALUE.simpleValue, scalar);
        });
      }
    }),
  );
}
