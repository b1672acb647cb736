import { formatSize, InputError, type Size } from '@oodseg/core';
import { Command, InvalidArgumentError, Option } from 'commander';
import { oneLine } from '../errors.js';
import { addInt8Options, wantsInt8, type Int8Flags } from '../int8.js';
import { modelOption, scoreOption, withModel, type ModelFlags } from '../trained-model.js';

interface ExportFlags extends Pick<ModelFlags, 'model' | 'score'>, Int8Flags {
  readonly out: string;
  readonly format: 'onnx' | 'tfjs';
  readonly size?: Size;
  readonly input?: 'uint8' | 'float32';
  readonly confidence?: boolean;
  readonly overwrite?: boolean;
}

function parseSize(text: string): Size {
  const [, width, height] = /^([1-9]\d*)[x×]([1-9]\d*)$/.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError('Give a width and a height, such as 1024x512.');
}

async function runExport(flags: ExportFlags): Promise<void> {
  const { out, format, size, input, confidence } = flags;
  if (!out) throw new InputError('--out is empty: name a file for ONNX, or a folder for tfjs.');
  if (format === 'tfjs' && (size || input || confidence || wantsInt8(flags))) {
    throw new InputError(
      '--size, --input, --confidence and --int8 are for ONNX: leave them out with --format tfjs.',
    );
  }
  const summary = await withModel({ ...flags, backend: 'onnx' }, async (model) => {
    const { exportLayers, exportOnnx } = await import('@oodseg/models');
    if (format === 'tfjs') {
      await exportLayers(model, out, flags);
      return "import '@oodseg/models' before tf.loadLayersModel";
    }
    const file = await exportOnnx(model, out, flags);
    return `it takes an RGB image of ${formatSize(file.size)}, and gives ${file.outputs.join(', ')}`;
  });
  console.log(oneLine(`Wrote ${out}: ${summary}`));
}

/** `oodseg export`. */
export function exportCommand(): Command {
  const format = new Option('--format <name>', 'what to write').choices(['onnx', 'tfjs']);
  const input = new Option('--input <type>', "the type of ONNX's input (uint8)");
  const command = new Command('export')
    .description('write a model as ONNX or as a tfjs layers model')
    .requiredOption('--out <path>', 'NAME.onnx, or the folder for a tfjs model')
    .addOption(format.default('onnx'))
    .addOption(modelOption())
    .addOption(scoreOption())
    .option('--size <WxH>', 'of the photos that the ONNX file is for (1024x512)', parseSize)
    .addOption(input.choices(['uint8', 'float32']))
    .option('--confidence', "add the classes' confidence and entropy to ONNX's outputs")
    .option('--overwrite', 'replace an earlier export');
  return addInt8Options(command).action(runExport);
}
