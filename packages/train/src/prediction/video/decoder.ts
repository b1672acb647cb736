import { PassThrough, type Readable } from 'node:stream';
import { formatSize, InputError, type RgbImage, type Size } from '@oodseg/core';
import { inputArguments, startTool } from './ffmpeg.js';

/** One picture of a video: upright, and with square pixels. */
export interface Frame {
  readonly image: RgbImage;
  /** Seconds since the first frame. */
  readonly time: number;
}

/** A video being decoded. ffmpeg runs no further ahead than a pipe holds. */
export interface Decoder {
  /** Each frame once, all at the size of the first. */
  readonly frames: AsyncGenerator<Frame>;
  /** Once the frames have run out: what was wrong with the file, if anything. */
  damage(): Promise<string | undefined>;
  stop(): Promise<void>;
}

/** The largest frame of H.264: 8192 × 4352. */
const MAX_FRAME_PIXELS = 35_651_584;
const MAX_FRAME_SIDE = 16384;
const MICROSECONDS = 1e6;

/** Pixels that are not square are stretched, never squeezed. Raw video has no times, so they are logged. */
const FILTERS =
  "scale='round(iw*max(sar,1))':'round(ih/min(sar,1))',setsar=1,format=rgb24,settb=AVTB,showinfo=checksum=0";
const FRAME_LINE =
  /^\[Parsed_showinfo_\d+ @ [^\]]*\] \[info\] n: *\d+ pts: *(\S+) .* s:(\d+)x(\d+) /;

function checkSize(size: Size, path: string): void {
  const { width, height } = size;
  if (width * height <= MAX_FRAME_PIXELS && Math.max(width, height) <= MAX_FRAME_SIDE) return;
  throw new InputError(
    `${path} has frames of ${formatSize(size)}, past the limit of ${MAX_FRAME_PIXELS} pixels and ${MAX_FRAME_SIDE} a side: scale it down.`,
  );
}

/** A function that gives the next `length` bytes, or nothing if the stream ends before them. */
function byteReader(stream: Readable): (length: number) => Promise<Uint8Array | undefined> {
  const chunks: AsyncIterator<Uint8Array> = stream[Symbol.asyncIterator]();
  let rest: Uint8Array = new Uint8Array(0);
  return async (length) => {
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      if (rest.length === 0) {
        const next = await chunks.next();
        if (next.done) return undefined;
        rest = next.value;
      }
      const part = rest.subarray(0, length - filled);
      bytes.set(part, filled);
      filled += part.length;
      rest = rest.subarray(part.length);
    }
    return bytes;
  };
}

/** Starts to decode the video at `path`. */
export async function openDecoder(path: string): Promise<Decoder> {
  const logged = new PassThrough({ objectMode: true });
  const args = [
    ...['-nostdin', '-nostats', ...inputArguments(path), '-map', '0:V:0', '-vf', FILTERS],
    ...['-vsync', 'passthrough', '-enc_time_base', `1:${MICROSECONDS}`, '-f', 'rawvideo', 'pipe:1'],
  ];
  const tool = await startTool('ffmpeg', args, path, (line) => {
    const match = FRAME_LINE.exec(line);
    if (match) logged.write(match.slice(1).map(Number));
  });
  // Node drops what a child wrote last unless its output is being read when it exits.
  const read = byteReader(tool.stdout.pipe(new PassThrough()));
  void tool.ended.then(() => logged.end());

  async function* frames(): AsyncGenerator<Frame> {
    let first: (Size & { stamp: number }) | undefined;
    let time = 0;
    for await (const [stamp, width, height] of logged as AsyncIterable<number[]>) {
      first ??= { width, height, stamp: stamp || 0 };
      checkSize(first, path);
      const data = await read(first.width * first.height * 3);
      if (!data) return;
      // A damaged file may have times that are missing or go back.
      time = Math.max(time, (stamp - first.stamp) / MICROSECONDS || 0);
      yield { image: { width: first.width, height: first.height, data }, time };
    }
  }

  return { frames: frames(), damage: async () => (await tool.ended).fault, stop: tool.stop };
}
