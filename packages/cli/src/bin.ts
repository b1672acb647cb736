#!/usr/bin/env node
import { run } from './program.js';

// A reader that has had enough, such as `head`, is no reason to lose the work in progress.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

void run(process.argv.slice(2));
