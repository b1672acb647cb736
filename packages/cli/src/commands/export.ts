import { Command } from 'commander';

/** `oodseg export`. */
export function exportCommand(): Command {
  return new Command('export').description('write a model as ONNX or as a tfjs layers model');
}
