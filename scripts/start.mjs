// `npm start`: trains a small model on generated scenes, evaluates it and writes a report.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import './setup.mjs';

let out = join('runs', 'quickstart');
for (let count = 2; existsSync(out); count++) out = join('runs', `quickstart-${count}`);

const { run } = await import('../packages/cli/dist/index.js');
await run(['train', '--data', 'scenes', '--out', out, ...process.argv.slice(2)]);
