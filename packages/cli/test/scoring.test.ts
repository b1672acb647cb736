import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeLabelPng, encodeNpy } from '@oodseg/io';
import { expect, it } from 'vitest';
import { folderWith } from '#testing/folders';
import { folderWithModel } from './model-folder.js';
import { BIN, expectRefusal, oodseg } from './oodseg.js';

const words = (line: string): string[] => line.split(' ');
const row = (...values: number[]) =>
  encodeLabelPng({ width: values.length, height: 1, data: Uint8Array.from(values) });

function folderWithPredictions(): Promise<string> {
  return folderWith({
    'data/classes.txt': 'road\nred\x1bcar\nbus',
    'data/images/.keep': '',
    'data/labels/a.png': row(0, 0, 1, 1, 254),
    'out/a.classes.png': row(0, 1, 1, 1, 1),
    'out/a.outlier.npy': encodeNpy(Float32Array.of(0, 0, 0, 9, 5), [1, 5]),
  });
}

it('evaluates a model as predict and score do', async () => {
  const dir = await folderWithModel(2);
  const [model, data] = ['--model run --backend cpu', '--data folder:data --track obstacle --json'];
  const evaluated = await oodseg(dir, words(`evaluate ${model} ${data}`));
  const predicted = await oodseg(
    dir,
    words(`predict ${model} data/val/images --out out --confidence`),
  );
  const scored = await oodseg(dir, words(`score --predictions out ${data}`));
  expect([evaluated.code, predicted.code, scored.code]).toEqual([0, 0, 0]);
  expect(predicted.stdout).toBe('Predicted 2 photos into out\n');
  const result = JSON.parse(evaluated.stdout);
  expect(result).toEqual({ ...JSON.parse(scored.stdout), backend: 'cpu', score: 'outlier-head' });
  for (const key of words('miou ap auroc fpr95 meanF1 ece'))
    expect(result[key]).toBeTypeOf('number');
  expect(result).toMatchObject({ instanceAp: null, detectionRate: expect.any(Number) });
});

it('predicts the good photos, names the bad one and fails', async () => {
  const dir = await folderWithModel(2);
  writeFileSync(join(dir, 'bad.jpg'), 'text');
  const line = 'predict --model run --backend cpu bad.jpg data/val/images/0.jpg --out out';
  const { code, stdout, stderr } = await oodseg(dir, words(line));
  expect({ code, stdout }).toEqual({ code: 1, stdout: 'Predicted 1 photo into out; 1 failed\n' });
  expect(stderr).toMatch(/^error: bad\.jpg is not a readable photo/m);
  expect(readdirSync(join(dir, 'out'))).toEqual(
    words('0.classes.png 0.instances.json 0.outlier.npy 0.overlay.jpg'),
  );
});

it('prints the metrics that apply as tables, with names as plain text', async () => {
  const dir = await folderWithPredictions();
  const { stdout } = await oodseg(dir, words('score --data folder:data --predictions out'));
  expect(stdout.split('\n')).toEqual([
    'Images: 1 of folder',
    'Components: anomaly track',
    '',
    'Class       IoU',
    'road      50.00',
    'red car   66.67',
    'bus           –',
    '',
    'Metric               %',
    'mIoU             58.33',
    'Pixel accuracy   75.00',
    'Outlier AP       50.00',
    'AUROC            75.00',
    'FPR95            25.00',
    '',
  ]);
});

it('scores without loading TensorFlow.js', async () => {
  const dir = await folderWithPredictions();
  // TensorFlow.js is CommonJS in Node, so whatever imports it leaves it in this cache.
  const probe = `process.on('exit', () => console.log(Object.keys(require.cache).join()))`;
  writeFileSync(join(dir, 'probe.cjs'), probe);
  const output = execFileSync(
    process.execPath,
    [BIN, ...words('score --data folder:data --predictions out')],
    { cwd: dir, encoding: 'utf8', stdio: 'pipe', env: { NODE_OPTIONS: '--require ./probe.cjs' } },
  );
  expect(output).toContain('commander');
  expect(output).not.toContain('tfjs');
});

it.each([
  ['evaluate --data scenes --model gone --backend cpu', /gone/],
  ['predict a.jpg --out out --format smiyc --confidence', /--confidence.*--format/],
  ['score --predictions out', /--data/],
  ['score --data scenes --predictions gone', /gone: it does not exist/],
  ['score --data scenes --predictions . --track road', /--track.*anomaly, obstacle/],
  ['evaluate --data scenes --protocol pasted --literal', /--protocol.*--literal/],
  ['score --data scenes --predictions . --max-images 0', /--max-images/],
  ['score --data scenes --predictions . --threshold high', /--threshold/],
])('refuses %s in one line', async (line, message) => {
  expectRefusal(await oodseg(await folderWith(), words(line)), message);
});
