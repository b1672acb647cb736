import { formatSize } from '@oodseg/core';
import type { Settings, TrainingEvent } from '@oodseg/train';
import { Command, Option } from 'commander';
import { startBackend } from '../backend.js';
import { oneLine } from '../errors.js';
import { abortOnInterrupt } from '../interrupts.js';
import { backendOption, dataOption, wholeNumber } from '../options.js';
import { createProgress, note } from '../progress.js';
import { commandRanks } from '../ranks.js';
import { locateModel } from '../trained-model.js';

interface TrainFlags extends Settings {
  readonly out: string;
  readonly config?: string;
  readonly resume?: boolean;
  readonly backend: string;
}

/** The loss that is shown is the mean of this many steps. */
const LOSS_WINDOW = 10;

/** Shows a run's events on stderr. */
function createDisplay(rankCount: number): (event: TrainingEvent) => void {
  const training = createProgress('Training');
  const calibrating = createProgress('Calibrating');
  const evaluating = createProgress('Evaluating');
  let losses: number[] = [];
  return (event) => {
    if (event.type === 'note') note(oneLine(event.text));
    if (event.type === 'calibration') calibrating(event.done, event.total);
    if (event.type === 'evaluation') evaluating(event.done, event.total);
    if (event.type === 'start') {
      const { recipe, backbone, architecture, steps, batchSize, crop } = event.config;
      const plan = `${steps} steps of ${batchSize} × ${formatSize(crop)} from ${event.images} images`;
      note(`Model: ${recipe} on ${backbone} + ${architecture}; ${plan}`);
      const parts = rankCount * event.config.accumulate;
      if (parts > 1)
        note(
          `Each batch is split into ${parts} parts, over ${rankCount} process${rankCount > 1 ? 'es' : ''}`,
        );
      if (event.step > 0) note(`Resuming after step ${event.step}`);
    }
    if (event.type === 'step') {
      if (!event.record.skipped) losses = [...losses, event.record.loss].slice(-LOSS_WINDOW);
      const loss = losses.reduce((sum, value) => sum + value, 0) / losses.length;
      training(event.record.step, event.steps, `loss ${loss.toFixed(3)}`);
    }
  };
}

async function runTraining({ config: file, backend: name, ...flags }: TrainFlags): Promise<void> {
  const ranks = await commandRanks();
  const { overrideSettings, readSettings, train } = await import('@oodseg/train');
  const fromFile = file === undefined ? {} : await readSettings(file);
  const settings = overrideSettings(fromFile, flags);
  const from = settings.from && (await locateModel(settings.from));
  await startBackend(name);
  const display = createDisplay(ranks.size);
  const controller = new AbortController();
  let stopListening: (() => void) | undefined;

  const result = await train({
    ...settings,
    from,
    out: flags.out,
    resume: flags.resume,
    ranks,
    signal: controller.signal,
    onEvent(event) {
      // Before the first step and after the last there is nothing to save, so a signal just ends it.
      if (event.type === 'start' && event.step < event.config.steps) {
        stopListening = abortOnInterrupt(controller);
      }
      if (event.type === 'checkpoint' && event.step === event.steps) stopListening?.();
      display(event);
    },
  }).finally(() => stopListening?.());

  if (result.stopped) {
    note(`Saved at step ${result.step} of ${result.config.steps}. Add --resume to continue.`);
    return;
  }
  if (ranks.rank > 0) return;
  const { writeReport } = await import('../report/write.js');
  const { headline } = await import('../report/page.js');
  const report = await writeReport(flags.out, result);
  if (result.evaluation) {
    const scores = headline(result.evaluation).map(([metric, value]) => `${metric} ${value}%`);
    console.log(`Validation: ${scores.join(', ')}`);
  }
  console.log(`Model: ${flags.out}\nReport: ${report}`);
}

/** `oodseg train`. */
export function trainCommand(): Command {
  const data = dataOption();
  data.description += '. Repeat it to train on several';
  const epochs = new Option('--epochs <n>', 'its length in passes over the images');
  return new Command('train')
    .description('train a model, evaluate it and write a report')
    .addOption(data.argParser((text, earlier: string[] = []) => [...earlier, text]))
    .requiredOption('--out <run>', 'the folder for the model, the log and the report')
    .option('--negatives <dir>', 'photos of assorted things, to learn outliers from')
    .option('--pasting <preset>', 'how negatives are pasted, such as paper, blended or decoys')
    .option('--from <run>', 'fine-tune this run, or built-in or strong; the classes may be new')
    .option(
      '--recipe <name>',
      'such as two-head (default), dirichlet, outlier-exposure, dense-hybrid or c-way',
    )
    .option(
      '--architecture <name>',
      'ladder (default), panoptic-deeplab, fpn-mask-rcnn or pixel-shuffle',
    )
    .option('--width <n>', 'its base width, unless it is the ladder', wholeNumber(8))
    .option(
      '--backbone <name>',
      'such as resnet18 (default), mobilenetv3-large, dinov2-small or tiny',
    )
    .option('--weights <source>', "the backbone's: imagenet (default), none or a safetensors file")
    .option('--steps <n>', 'the length of the run', wholeNumber(1))
    .addOption(epochs.argParser(wholeNumber(1)).conflicts('steps'))
    .option('--batch-size <n>', 'crops in each step, over all ranks and passes', wholeNumber(1))
    .option('--accumulate <n>', 'take each batch in n passes, to need less memory', wholeNumber(1))
    .option('--freeze-batch-norm', "keep batch norm's statistics, as for passes of few crops")
    .option('--crop <n>', 'the side of each crop, in pixels', wholeNumber(32))
    .option('--seed <n>', 'of the initial weights and the batches', wholeNumber(0))
    .option('--checkpoint-every <n>', 'steps between checkpoints', wholeNumber(1))
    .option('--config <file>', 'a JSON file of settings; flags override it')
    .option(
      '--resume',
      'continue the run in --out with its own settings, or start it if there is none',
    )
    .addOption(backendOption())
    .action(runTraining);
}
