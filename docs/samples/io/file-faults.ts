// Replace a file but keep the old one, and word a fault of the disk for the user
import { appendFile, readFile } from 'node:fs/promises';
import { withFile, writeFileAtomic } from '@oodseg/io';

await writeFileAtomic('state.txt', 'old');
await writeFileAtomic('state.txt', 'new', { flush: true, backup: 'state.previous.txt' });
console.log(await readFile('state.previous.txt', 'utf8')); // old

const path = 'state.txt/log.txt';
await withFile('write', path, () => appendFile(path, 'line')).catch((error: Error) =>
  console.log(error.message),
);
