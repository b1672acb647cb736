import { randomUUID } from 'node:crypto';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError, type RgbImage, type Size } from '@oodseg/core';
import { reasonOf } from '@oodseg/io';
import { fileUrl, startTool } from './ffmpeg.js';

/** An H.264 video being written, at a steady rate and without sound. */
export interface Encoder {
  /** Shows `image` from `time` on. It waits while ffmpeg is behind. */
  show(image: RgbImage, time: number): Promise<void>;
  /** Holds the last image until `end` seconds, and gives the file its name. */
  finish(end: number): Promise<void>;
  /** Removes what is left unfinished. */
  close(): Promise<void>;
}

/** Keeps a wild time in a damaged file from filling the disk. */
const LONGEST_STILL_SECONDS = 60;

/** yuv420p needs even sides. Players guess the colours of a video that does not name them. */
const OUTPUT = [
  ...['-vf', 'pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,setsar=1'],
  ...['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709'],
  ...[
    '-c:v',
    'libx264',
    '-preset',
    'veryfast',
    '-crf',
    '20',
    '-movflags',
    '+faststart',
    '-f',
    'mp4',
  ],
];

/** Starts an MP4 file of `rate` frames a second. It appears at `path` whole or not at all. */
export async function openEncoder(
  path: string,
  { width, height }: Size,
  rate: number,
): Promise<Encoder> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  const raw = ['-f', 'rawvideo', '-pixel_format', 'rgb24', '-video_size', `${width}x${height}`];
  const args = ['-nostats', ...raw, '-framerate', String(rate), '-i', 'pipe:0', ...OUTPUT];
  const tool = await startTool('ffmpeg', [...args, fileUrl(draft)], path);
  const unwritable = (fault?: string): InputError =>
    new InputError(
      `Cannot write ${path} (${fault}): check the folder and its free space, and that ffmpeg has libx264.`,
    );

  let current: Uint8Array | undefined;
  let written = 0;
  async function repeatUntil(count: number): Promise<void> {
    const repeats = Math.min(count - written, Math.ceil(LONGEST_STILL_SECONDS * rate));
    for (let repeat = 0; current && repeat < repeats; repeat++) {
      const error = await new Promise((resolve) => tool.stdin.write(current, resolve));
      if (error) throw unwritable((await tool.ended).fault);
    }
    written = Math.max(written, count);
  }

  return {
    async show(image, time) {
      await repeatUntil(Math.round(time * rate));
      current = image.data;
    },
    async finish(end) {
      await repeatUntil(Math.max(Math.round(end * rate), written + 1));
      tool.stdin.end();
      const { isOk, fault } = await tool.ended;
      if (!isOk) throw unwritable(fault);
      await rename(draft, path).catch((error: unknown) =>
        Promise.reject(unwritable(reasonOf(error))),
      );
    },
    async close() {
      await tool.stop();
      await rm(draft, { force: true });
    },
  };
}
