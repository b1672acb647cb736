import { InputError } from '@oodseg/core';

const PROBLEMS: Readonly<Record<string, string>> = {
  NotAllowedError:
    "The camera was refused: allow it in this site's settings and try again, or choose a photo.",
  NotFoundError: 'No camera was found: connect one, or choose a photo.',
  NotReadableError: 'The camera does not start: close other programs that use it, and try again.',
};

/** Asks for the camera, the rear one on a phone. */
export async function openCamera(): Promise<MediaStream> {
  if (!isSecureContext) {
    throw new InputError('A camera works only on a secure page: open this one over https.');
  }
  return navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'environment' } })
    .catch(({ name, message }: DOMException) => {
      throw new InputError(PROBLEMS[name] ?? `The camera failed (${message}): choose a photo.`);
    });
}

/** Turns the camera off. */
export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
