// List the commands and their flags
import { createProgram } from '@oodseg/cli';

for (const command of createProgram().commands) {
  console.log(command.name(), command.options.map(({ long }) => long).join(' '));
}
