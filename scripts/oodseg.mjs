// `npm run oodseg`: the command line, after any set-up. package.json starts it with `exec`,
// because a shell in between would swallow the SIGTERM on which training saves.
import './setup.mjs';

// npm runs scripts in the repository's root; paths are meant from where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../packages/cli/dist/bin.js');
