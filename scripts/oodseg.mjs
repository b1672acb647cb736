// `npm run oodseg`: the command line, in one process with the set-up so that signals reach it.
import './setup.mjs';

// npm runs scripts in the repository's root; paths are meant from where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../packages/cli/dist/bin.js');
