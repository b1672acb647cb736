import { json } from 'node:stream/consumers';
import { existsSync } from 'node:fs';
import { InputError } from '@oodseg/core';
import { z } from 'zod';
import { inputArguments, startTool, unreadableVideo } from './ffmpeg.js';

/** What a video's header says. */
export interface VideoHeader {
  /** Frames a second: the video's own, or where that varies, one that has room for its frames. */
  readonly rate: number;
  /** Seconds; 0 if unknown. */
  readonly duration: number;
  /** An estimate; 0 if unknown. */
  readonly frames: number;
}

const MOST_RATE = 240;
const USUAL_RATE = 60;

const text = z.string().optional();
const probeSchema = z.object({
  streams: z.array(
    z.object({ r_frame_rate: text, avg_frame_rate: text, duration: text, nb_frames: text }),
  ),
  format: z.object({ duration: text }),
});

function fraction(value = ''): number {
  const [above, below] = value.split('/').map(Number);
  return above / below || 0;
}

/** Reads the header of the first video stream that is no cover picture. */
export async function probeVideo(path: string): Promise<VideoHeader> {
  if (!existsSync(path))
    throw new InputError(`Cannot read ${path}: it does not exist; check the path.`);
  const entries = 'stream=r_frame_rate,avg_frame_rate,duration,nb_frames:format=duration';
  const args = ['-select_streams', 'V:0', '-show_entries', entries, '-of', 'json'];
  const tool = await startTool('ffprobe', [...args, ...inputArguments(path)], path);
  const output = await json(tool.stdout).catch(() => undefined);
  const { fault = 'it has no picture' } = await tool.ended;
  const { streams: [stream] = [], format } = probeSchema.safeParse(output).data ?? {};
  if (!stream) throw unreadableVideo(path, fault);
  // The first is the lowest rate on whose beats all frames fall, which may be a clock's.
  const [finest, mean] = [stream.r_frame_rate, stream.avg_frame_rate].map(fraction);
  const rate = [finest, mean].find((one) => one > 0 && one <= MOST_RATE) ?? USUAL_RATE;
  const duration = Number(stream.duration ?? format?.duration) || 0;
  return {
    rate,
    duration,
    frames: Number(stream.nb_frames) || Math.round(duration * (mean || rate)),
  };
}
