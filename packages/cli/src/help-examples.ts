/** What an example does, and its arguments. */
type Example = readonly [purpose: string, args: string];

/** By the name of the command. */
const EXAMPLES: Readonly<Partial<Record<string, readonly Example[]>>> = {
  oodseg: [
    ['Find unknown objects in a photo with the built-in model', 'predict street.jpg --out out'],
    ['Train a small model on generated scenes', 'train --data scenes --out runs/first'],
    ["See a command's flags and examples", 'help train'],
  ],
  train: [
    [
      'Try it on generated scenes, with nothing to download',
      'train --data scenes --out runs/first',
    ],
    [
      'Learn classes from CamVid, and outliers from assorted photos',
      'train --data camvid:data/camvid --negatives photos --out runs/camvid',
    ],
    [
      'Fine-tune the built-in model on your own data',
      'train --from built-in --data folder:mine --negatives photos --out runs/mine',
    ],
    ['Continue a run that was stopped', 'train --out runs/camvid --resume'],
  ],
  evaluate: [
    [
      'Score a run on a test split',
      'evaluate --model runs/camvid --data camvid:data/camvid --split test',
    ],
    [
      'Score the built-in model on obstacles, for a script',
      'evaluate --data anomaly:data/obstacles --json',
    ],
    [
      'Measure outlier detection on data that labels no outliers',
      'evaluate --data camvid:data/camvid --protocol pasted --outliers cutouts',
    ],
  ],
  predict: [
    ['One photo, with the built-in model', 'predict street.jpg --out out'],
    ['A folder, with your own', 'predict --model runs/camvid photos/ --out out'],
    ['An overlay video and JSON Lines of instances (needs ffmpeg)', 'predict drive.mp4 --out out'],
    ['Twice as large, to find small obstacles', 'predict far.jpg --scale 2 --out out'],
    ['The mean of six views', 'predict photos/ --scales 0.75,1,1.25 --flip --out out'],
  ],
  score: [
    ["Score any model's files", 'score --predictions out --data anomaly:data/obstacles'],
    [
      'The same for a script, without intervals',
      'score --predictions out --data anomaly:data/obstacles --json --bootstrap 0',
    ],
  ],
  calibrate: [
    [
      'Flag 1% of known pixels',
      'calibrate --model runs/camvid --data camvid:data/camvid --false-positive-rate 0.01',
    ],
    [
      'Make a copy of the built-in model that suits your camera',
      'calibrate --data folder:mine --out models/mine',
    ],
  ],
  report: [
    [
      'One run, on other data than its own',
      'report runs/camvid --data anomaly:data/obstacles --out obstacles.html',
    ],
    ['Two runs side by side', 'report runs/first runs/second --out compared.html'],
    [
      'A fine-tuned run beside its source',
      'report built-in runs/mine --data folder:mine --out tuned.html',
    ],
  ],
  export: [
    ['ONNX, for photos of one size', 'export --model runs/camvid --size 960x720 --out camvid.onnx'],
    ['A tfjs layers model', 'export --model runs/camvid --format tfjs --out web-model'],
  ],
  doctor: [
    ['Check every backend', 'doctor'],
    ['The same for a script', 'doctor --json'],
  ],
};

/** The examples of a command as they are printed. Each can be pasted into a shell. */
export function examplesText(name: string): string {
  const examples = EXAMPLES[name]?.map(([purpose, args]) => `  # ${purpose}\n  oodseg ${args}`);
  return examples ? `\nExamples:\n${examples.join('\n\n')}` : '';
}
