// The command line of a pack. The package's own loads `predict` from its installed files.
import { outliveOutput, run } from '@oodseg/cli';

outliveOutput();
await run(process.argv.slice(2));
