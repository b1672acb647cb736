import { failRanks } from '@oodseg/train/ranks';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { calibrateCommand } from './commands/calibrate.js';
import { doctorCommand } from './commands/doctor.js';
import { evaluateCommand } from './commands/evaluate.js';
import { exportCommand } from './commands/export.js';
import { predictCommand } from './commands/predict.js';
import { reportCommand } from './commands/report.js';
import { scoreCommand } from './commands/score.js';
import { trainCommand } from './commands/train.js';
import { describeError, oneLine } from './errors.js';
import { examplesText } from './help-examples.js';
import { note } from './progress.js';
import { commandRanks, noteNarrowBinding } from './ranks.js';

/** Each command imports its heavy dependencies inside its action, so that `--help` is instant. */
const COMMANDS: (() => Command)[] = [
  trainCommand,
  evaluateCommand,
  predictCommand,
  scoreCommand,
  calibrateCommand,
  reportCommand,
  exportCommand,
  doctorCommand,
];

/** The `oodseg` program with all its commands. It throws where commander would exit. */
export function createProgram(): Command {
  const program = new Command('oodseg')
    .description('Segment road scenes and find what belongs to no known class.')
    .version(manifest.version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', "show a command's flags and examples")
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (text) => note(oneLine(text)) })
    .exitOverride();
  for (const create of COMMANDS) program.addCommand(create().copyInheritedSettings(program));
  for (const command of [program, ...program.commands]) {
    command.addHelpText('after', examplesText(command.name()));
  }
  return program;
}

/** commander answers `help TYPO` with the general help, but `TYPO` alone with a suggestion. */
function wordsFor(program: Command, args: readonly string[]): readonly string[] {
  if (args.length === 0) return ['--help'];
  const [first, topic = 'help'] = args;
  const topics = ['help', ...program.commands.map((command) => command.name())];
  return first === 'help' && !topics.includes(topic) ? [topic] : args;
}

/** Runs a command line (without the program's name) and sets `process.exitCode` if it fails. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    noteNarrowBinding(await commandRanks());
    const program = createProgram();
    await program.parseAsync(wordsFor(program, args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      failRanks(describeError(error));
      note(describeError(error));
    }
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  }
}
