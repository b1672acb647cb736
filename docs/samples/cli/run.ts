// Run a command from code
import { run } from '@oodseg/cli';

await run(['score', '--help']); // As `oodseg score --help`
console.log(process.exitCode); // 0
