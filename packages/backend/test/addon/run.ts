// Bundled and run on each version of Node by ../tensorflow.test.ts.
import { writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { backendStatuses, useBackend } from '@oodseg/backend';
import { resultsOf } from '../results.js';
import { ADDON_CHECKS } from './checks.js';

await useBackend('tensorflow');
const results = await resultsOf(ADDON_CHECKS, { gradients: true, compiled: true });
writeFileSync(process.argv[2], serialize({ results, statuses: await backendStatuses() }));
