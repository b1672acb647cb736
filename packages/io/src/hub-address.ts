import { InputError } from '@oodseg/core';

/** The address of a file on the main branch of a Hugging Face model. */
export function hubAddress(repo: string, file: string, hub = 'https://huggingface.co'): URL {
  const parts = [...repo.split('/'), 'resolve', 'main', ...file.split('/')];
  if (parts.some((part) => /^\.{0,2}$|\\/.test(part))) {
    throw new InputError(
      `${JSON.stringify(`${repo}/${file}`)} is not a file of a hub model: write OWNER/MODEL and a file in it.`,
    );
  }
  return new URL([hub.replace(/\/$/, ''), ...parts.map(encodeURIComponent)].join('/'));
}
