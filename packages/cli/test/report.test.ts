import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useBackend } from '@oodseg/backend';
import { classesFromNames } from '@oodseg/core';
import { openDataset } from '@oodseg/datasets';
import { encodeLabelPng, encodeNpy } from '@oodseg/io';
import type { ModelSpec } from '@oodseg/models';
import { scorePredictions, train } from '@oodseg/train';
import type { Evaluation, LogRecord, TrainingConfig } from '@oodseg/train';
import { parseHTML } from 'linkedom';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { folderWith, type FileContents } from '#testing/folders';
import { SMALL_RUN, writeSceneFolder } from '#testing/scene-folder';
import { comparisonPage } from '../src/report/comparison.js';
import { reportPage } from '../src/report/page.js';
import type { Run } from '../src/report/run.js';
import { expectRefusal, oodseg } from './oodseg.js';

const HOSTILE = `"'><img src=x onerror=alert(1)><script>a&amp;b`;

function read(page: string) {
  const { document } = parseHTML(page);
  const textOf = (node: Element) => node.textContent!.replace(/\s+/g, ' ').trim();
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  expect(all('script, link, [onerror], [src]:not([src^="data:"])')).toEqual([]);
  return {
    texts: (selector: string) => all(selector).map(textOf),
    rows: (section: string) =>
      all(`${section} tbody tr`).map((row) => [...row.children].map(textOf)),
    lines: (title: string) =>
      [
        ...all('.charts figure')
          .find((one) => textOf(one.firstElementChild!) === title)!
          .querySelectorAll('[aria-label=line] path'),
      ].map((path) => path.getAttribute('d')!),
  };
}

/** Scores three images of 40×10: road, then car, with an outlier of 10×10 at the right end. */
async function scored(carColumnsMissed: readonly number[]): Promise<Evaluation> {
  const size = { width: 40, height: 10 };
  const columns = (labelOf: (x: number) => number) =>
    Array.from({ length: 400 }, (_, at) => labelOf(at % 40));
  const png = (labels: number[]) => encodeLabelPng({ ...size, data: Uint8Array.from(labels) });
  const files: Record<string, FileContents> = { 'data/classes.txt': `road\n${HOSTILE}\nabsent` };
  carColumnsMissed.forEach((missed, index) => {
    const scores = columns((x) => (x >= 30 ? (index === 2 ? 0 : 1) : 0.5));
    files[`data/val/labels/${index}.png`] = png(columns((x) => (x < 20 ? 0 : x < 30 ? 1 : 254)));
    files[`data/val/images/${index}.png`] = png(columns(() => 0));
    files[`out/${index}.classes.png`] = png(columns((x) => (x < 20 + missed ? 0 : 1)));
    files[`out/${index}.outlier.npy`] = encodeNpy(Float32Array.from(scores), [10, 40]);
  });
  const dir = await folderWith(files);
  const data = { layout: 'folder', dir: join(dir, 'data'), track: 'obstacle' } as const;
  return scorePredictions({ data, predictions: join(dir, 'out'), bootstrap: 0, threads: 1 });
}

function runOf(
  name: string,
  evaluation: Evaluation,
  changes: object = {},
  log: LogRecord[] = [],
): Run {
  const picture = 'data:,';
  const settings = {
    data: [HOSTILE],
    steps: log.length,
    batchSize: 2,
    crop: { width: 64, height: 64 },
  };
  return {
    ...{ name, evaluation, log, data: HOSTILE, marksOutliers: true },
    spec: {
      recipe: 'two-head',
      classes: classesFromNames(['road', HOSTILE]),
    } as unknown as ModelSpec,
    config: { ...settings, adam: { beta1: 0.9 }, ...changes } as TrainingConfig,
    examples: [HOSTILE, '1', '2'].map((stem) => ({
      name: stem,
      photo: picture,
      truth: picture,
      overlay: picture,
      score: picture,
    })),
  };
}

test('one run has its confusion matrix and worst images, and names stay text', async () => {
  const evaluation = await scored([0, 6, 3]);
  expect(evaluation.confusion).toEqual([
    [600, 0, 0],
    [90, 210, 0],
    [0, 0, 0],
  ]);
  expect(evaluation.worstImages.map(Object.values)).toEqual([
    ...[
      ['1', 'pixelAccuracy', 0.8],
      ['2', 'pixelAccuracy', 0.9],
      ['0', 'pixelAccuracy', 1],
    ],
    ...[
      ['2', 'meanF1', 0],
      ['0', 'meanF1', 1],
      ['1', 'meanF1', 1],
    ],
  ]);
  const page = read(reportPage(runOf(HOSTILE, evaluation)));
  expect(page.texts('h1')).toEqual([HOSTILE]);
  expect(page.rows('#classes')).toEqual([
    ['road', '87.0'],
    [HOSTILE, '70.0'],
    ['absent', '–'],
  ]);
  expect(page.rows('#confusion')).toEqual([
    ['road', '100', ''],
    [HOSTILE, '30', '70'],
  ]);
  expect(page.texts('#images figcaption')).toEqual([HOSTILE]);
  expect(page.texts('#worst-images figcaption')).toEqual([
    '1 pixel accuracy 80.0%, outlier component F1 100.0%',
    '2 pixel accuracy 90.0%, outlier component F1 0.0%',
  ]);
  expect(page.lines('Outlier pixels: precision and recall')).toHaveLength(1);

  const log = Array.from({ length: 100_000 }, (_, at): LogRecord => {
    const loss = at % 100 ? 1 / (at + 1) : NaN;
    return {
      step: at + 1,
      loss,
      terms: { [HOSTILE]: loss },
      learningRate: 0.01,
      ...(at % 100 === 0 && { skipped: true }),
    };
  });
  const long = reportPage(runOf('long', evaluation, {}, log));
  expect(long.length).toBeLessThan(80_000);
  expect(long).toContain('skipped 1,000 steps');
  // One unbroken line.
  expect(read(long).lines(`Loss term: ${HOSTILE}`)).toEqual([
    expect.stringMatching(/^M[\d.,]+(L[\d.,]+){199}$/),
  ]);
});

test('a comparison marks the best, overlays the curves and lists what differs', async () => {
  const logOf = (loss: number) =>
    [1, 2].map((step) => ({ step, loss, terms: {}, learningRate: 1 }));
  const runs = [
    runOf('better', await scored([0, 6, 3]), {}, logOf(1)),
    runOf(HOSTILE, await scored([5, 5, 5]), { adam: { beta1: 0.8 }, negatives: HOSTILE }, logOf(2)),
  ];
  const page = read(comparisonPage(runs));
  expect(page.texts('#metrics thead th').slice(1)).toEqual(['better', HOSTILE]);
  expect(page.rows('#metrics')).toContainEqual(['Pixel accuracy', '90.0', '83.3']);
  expect(page.texts('#metrics strong')).toEqual(['78.5', '90.0']);
  expect(page.rows('#settings-that-differ')).toEqual([
    ['adam.beta1', '0.9', '0.8'],
    ['negatives', '–', HOSTILE],
  ]);
  expect(new Set(page.lines('Loss')).size).toBe(2);
  expect(page.texts('.warning')).toEqual([]);

  const apart = read(comparisonPage([runs[0], { ...runs[1], data: 'scenes' }]));
  expect(apart.texts('.warning')).toEqual([expect.stringContaining('different data')]);
  expect(apart.texts('#metrics strong, #images')).toEqual([]);
});

describe('oodseg report', () => {
  const dir = mkdtempSync(join(tmpdir(), 'oodseg-'));
  const report = (line: string) => oodseg(dir, ['report', ...line.split(' ')]);
  const pageIn = (file: string) => read(readFileSync(join(dir, file), 'utf8'));
  afterAll(() => rmSync(dir, { recursive: true }));
  beforeAll(async () => {
    await useBackend('onnx');
    const data = await writeSceneFolder(dir, { train: 2, val: 2 });
    await train({ ...SMALL_RUN, ...data, steps: 2, out: join(dir, 'a/run'), evaluate: false });
    cpSync(join(dir, 'a'), join(dir, 'b'), { recursive: true });
  });

  test('compares runs of one name, and replaces a file only when asked to', async () => {
    writeFileSync(join(dir, 'two.html'), 'mine');
    expectRefusal(
      await report('a/run b/run --out two.html'),
      /two.html already exists.*--overwrite/,
    );
    expect(readFileSync(join(dir, 'two.html'), 'utf8')).toBe('mine');
    const { code, stdout, stderr } = await report('a/run b/run --out two.html --overwrite');
    expect({ code, stdout }, stderr).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Report: .*two.html\n$/),
    });
    expect(pageIn('two.html').texts('#metrics thead th').slice(1)).toEqual(['a/run', 'b/run']);
    expect(pageIn('two.html').texts('#images figcaption')).toEqual(['0', '1']);
  });

  test('shows one run on data that labels only outliers', async () => {
    const scenes = await openDataset({ layout: 'folder', dir: join(dir, 'data') }, 'evaluate');
    const { labels } = await scenes.load(0);
    const obstacles = await folderWith({
      'images/x.jpg': readFileSync(join(dir, 'data/val/images/0.jpg')),
      'labels_masks/x_labels_semantic.png': encodeLabelPng({
        ...labels,
        data: labels.data.map((label) => +(label === 254)),
      }),
    });
    const { code, stderr } = await report(`a/run --data anomaly:${obstacles} --out new/one.html`);
    expect(code, stderr).toBe(0);
    const page = pageIn('new/one.html');
    expect(page.texts('#worst-images figcaption')).toEqual([
      expect.stringMatching(/^x outlier component F1/),
    ]);
    expect(page.texts('#classes, #confusion')).toEqual([]);
  });

  test('checks every run before it evaluates one', async () => {
    expectRefusal(await report('a/run gone --out x.html'), /gone does not exist/);
  });
});
