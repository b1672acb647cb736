import { isMainThread } from 'node:worker_threads';

const SWITCH = 'ORT_DISABLE_TELEMETRY';

/**
 * Unless told otherwise before it starts, ONNX Runtime stores an identifier of the machine and
 * reports its use to Microsoft. A value that the user has set stands.
 */
export async function switchOffTelemetry(): Promise<void> {
  const value = (process.env[SWITCH] ||= '1');
  // Windows has no such uploader.
  if (isMainThread || process.platform === 'win32') return;
  // A worker thread's `process.env` is a copy, which native code does not see. koffi is optional.
  const koffi = await import('koffi').catch(() => undefined);
  koffi?.load(null).func('int setenv(str, str, int)')(SWITCH, value, 1);
}
