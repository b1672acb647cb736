import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The code blocks of one language in the README of a package's `folder`. */
export function codeBlocks(folder: string, language: string): string[] {
  const text = readFileSync(join(folder, 'README.md'), 'utf8');
  const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'));
  return [...blocks].map(([, code]) => code);
}

/** The words of each shell command of that README that starts with `start`. */
export function commands(folder: string, start: string): string[][] {
  return codeBlocks(folder, 'sh')
    .flatMap((code) => code.split('\n'))
    .filter((line) => line.startsWith(start))
    .map((line) => line.replace(/\s+#.*/, '').split(/\s+/));
}
