import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { InputError } from '@oodseg/core';
import { reasonOf } from '@oodseg/io';

/** A running ffmpeg or ffprobe. */
export interface Tool {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Once it has ended: its first complaint, if it had any or failed. */
  readonly ended: Promise<{ isOk: boolean; fault?: string }>;
  /** Ends it, if it still runs. */
  stop(): Promise<void>;
}

/** Formats that hold their own video. Playlists and the like would make ffmpeg open what they name. */
const CONTAINERS = 'mov,matroska,avi,mpeg,mpegts,mpegvideo,flv,asf,ogg,mxf,yuv4mpegpipe,h264,hevc';
/** A demuxer only warns of a packet that is cut short. */
const COMPLAINT =
  /^(?:\[[^\]]* @ [^\]]*\] )*\[(?:(?:error|fatal|panic)\] (.+)|warning\] (.*corrupt.*))/;

/** A path that ffmpeg cannot take for an option or another protocol. */
export const fileUrl = (path: string): string => `file:${resolve(path)}`;

/** The arguments that open one local video file and nothing else. */
export function inputArguments(path: string): string[] {
  return ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-i', fileUrl(path)];
}

/** Starts a tool for the video called `name`. `onLine` gets each line of its log. */
export async function startTool(
  command: 'ffmpeg' | 'ffprobe',
  args: readonly string[],
  name: string,
  onLine?: (line: string) => void,
): Promise<Tool> {
  const child = spawn(command, ['-hide_banner', '-loglevel', 'repeat+level+info', ...args], {
    env: { ...process.env, AV_LOG_FORCE_NOCOLOR: '1' },
  });
  await once(child, 'spawn').catch((error: unknown) => {
    throw new InputError(
      `${name} is a video, and ${command} could not be started (${reasonOf(error)}): install ffmpeg, and put it on the PATH.`,
    );
  });
  let fault: string | undefined;
  createInterface({ input: child.stderr }).on('line', (line) => {
    const [, error, warning] = COMPLAINT.exec(line) ?? [];
    if (error ?? warning) fault ??= reasonOf((error ?? warning).replace(/^file:.*?: /, ''));
    onLine?.(line);
  });
  // A broken pipe shows in how the tool ends.
  child.stdin.on('error', () => undefined);
  const ended = once(child, 'close').then(([code, signal]) => ({
    isOk: code === 0,
    fault: code === 0 ? fault : (fault ?? `${command} ended with ${code ?? signal}`),
  }));
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    ended,
    async stop() {
      child.kill('SIGKILL');
      child.stdout.destroy();
      await ended;
    },
  };
}

/** The error for a file in which ffmpeg finds no video. */
export function unreadableVideo(path: string, fault: string): InputError {
  return new InputError(
    `${path} is not a readable video (${fault}): replace it with a whole MP4, MOV, MKV, WebM, AVI or MPEG file.`,
  );
}
