import type { Checkpoint } from './checkpoint-format.js';
import { recoverCheckpoint } from './checkpoint-files.js';
import { inheritSettings } from './fine-tune.js';
import { trimLog, type LogRecord } from './log.js';
import { checkUnused, holdsRun, removeDrafts, settingsToResume } from './run-folder.js';
import type { Settings } from './settings.js';

/** Where a run stands before its next step. */
export interface OpenedRun {
  readonly settings: Settings;
  /** Whether the folder does not hold it yet. */
  readonly isNew: boolean;
  readonly checkpoint?: Checkpoint;
  /** Up to the checkpoint. */
  readonly log: readonly LogRecord[];
}

/**
 * Reads the run in `out` and clears away what a crash left there, or checks that a new run may go
 * there. The caller holds its lock.
 */
export async function openRun(
  out: string,
  given: Settings,
  { resume, note }: { resume?: boolean; note: (text: string) => void },
): Promise<OpenedRun> {
  // So that one command both starts a job and continues it when it is requeued.
  if (!resume || (given.data && !holdsRun(out))) {
    checkUnused(out);
    await removeDrafts(out);
    const settings = given.from ? await inheritSettings(given.from, given) : given;
    return { settings, isNew: true, log: [] };
  }
  const settings = await settingsToResume(out, given);
  await removeDrafts(out);
  const checkpoint = await recoverCheckpoint(out, note);
  return { settings, isNew: false, checkpoint, log: await trimLog(out, checkpoint?.step ?? 0) };
}
