// Read a file of a folder without following links out of it
import { symlink } from 'node:fs/promises';
import { isInputError } from '@oodseg/core';
import { fileWithin, readText, writeFileAtomic } from '@oodseg/io';

await writeFileAtomic('download/notes.txt', 'inside');
await writeFileAtomic('private.txt', 'outside');
await symlink('../private.txt', 'download/link.txt');

console.log(await readText(await fileWithin('download', 'notes.txt'))); // inside
await fileWithin('download', 'link.txt').catch((error: unknown) => {
  if (!isInputError(error)) throw error;
  console.log(error.message); // download/link.txt leads out of its folder: …
});
