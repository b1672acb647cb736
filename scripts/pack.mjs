// `npm run pack -- DIR`: builds every package and writes its tarball to DIR.
import { resolve } from 'node:path';
import { pnpm } from './pnpm.mjs';
import './setup.mjs';

const destination = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? 'tarballs');
pnpm('--filter', './packages/*', 'pack', '--pack-destination', destination);
console.log(destination);
