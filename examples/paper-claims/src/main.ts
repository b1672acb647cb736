// Repeats the comparisons of Bevandić et al. 2019 and Hammam et al. 2023 at a budget of your choice.
import { isInputError } from '@oodseg/core';
import { Command } from 'commander';
import { bevandicCommand } from './bevandic.js';
import { hammamCommand } from './hammam.js';

// npm runs this in the example's folder; paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');

const program = new Command('paper-claims')
  .addCommand(bevandicCommand())
  .addCommand(hammamCommand());
await program.parseAsync().catch((error: unknown) => {
  if (!isInputError(error)) throw error;
  program.error(`error: ${error.message}`);
});
