import { homedir } from 'node:os';
import { join } from 'node:path';
import { expectRefusal, folderWith, type FileContents } from '#testing/folders';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { fromLabelIds, openDataset, parseDatasetSpec, type Dataset } from '@oodseg/datasets';
import { encodeLabelPng } from '@oodseg/io';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { colorPng, open, photo, png, valuesOf } from './support.js';

const USUAL = { 'classes.txt': 'road\ncar\n', 'images/a.jpg': photo(2), 'labels/a.png': png(0, 1) };

async function openFolder(changes: Record<string, FileContents>): Promise<Dataset> {
  return open('folder', await folderWith({ ...USUAL, ...changes }));
}

describe('the folder layout', () => {
  it('takes files as people have them', async () => {
    const dataset = await openFolder({
      'classes.txt': '\ufeffroad\r\n\r\n traffic light \r\n\r\n',
      [`images/${'café 東京'.normalize('NFD')}.JPEG`]: photo(4),
      [`labels/${'café 東京'.normalize('NFC')}.PNG`]: png(0, 1, 254, 255),
      'images/._a.jpg': 'resource fork',
      'images/Thumbs.db': '',
      'labels/.DS_Store': '',
    });
    expect(dataset.classes.map(({ name }) => name)).toEqual(['road', 'traffic light']);
    expect(dataset).toMatchObject({
      split: undefined,
      stems: ['a', 'café 東京'.normalize('NFD')],
      notes: [],
    });
    expect(valuesOf(await dataset.load(1))).toEqual({ labels: [0, 1, 254, 255] });
  });

  it('shares one class list between splits', async () => {
    const dir = await folderWith({
      'classes.txt': CITYSCAPES_CLASSES.map(({ name }) => name).join('\n'),
      'train/images/a.jpg': photo(1),
      'train/labels/a.png': png(18),
      'val/images/b.jpg': photo(1),
      'val/labels/b.png': png(18),
    });
    expect(await open('folder', dir)).toMatchObject({ stems: ['b'], classes: CITYSCAPES_CLASSES });
    expect((await openDataset({ layout: 'folder', dir }, 'train')).stems).toEqual(['a']);
    expect((await open('folder', join(dir, 'val'))).stems).toEqual(['b']);
    await expectRefusal(
      () => open('folder', dir, 'test'),
      'no labelled split "test"',
      'train, val',
    );
  });

  it('notes a label that has no photo', async () => {
    const { notes } = await openFolder({ 'labels/b.png': png(0) });
    expect(notes).toEqual([expect.stringMatching(/1 label.*b\.png/)]);
  });

  it.each<[string, Record<string, FileContents>]>([
    ['a.jpg is not a readable photo', { 'images/a.jpg': 'text' }],
    ['a.png is 3×1 but', { 'labels/a.png': png(0, 0, 0) }],
    ['a.png holds the unknown label 2 (at x 1, y 0)', { 'labels/a.png': png(0, 2) }],
    ['a.png holds the unknown label 256', { 'labels/a.png': png(0, 256) }],
    ['a.png is colour-coded', { 'labels/a.png': colorPng([0, 0, 0], [0, 0, 142]) }],
    ['a.png is not a PNG', { 'labels/a.png': photo(2) }],
    ['b.jpg has no label', { 'images/b.jpg': photo(2) }],
    ['a.webp stand for the same image', { 'images/a.webp': photo(2) }],
    ['classes.txt names 0 classes', { 'classes.txt': '\n' }],
    ['classes.txt names 255 classes', { 'classes.txt': [...new Array(255).keys()].join('\n') }],
    ['classes.txt lists "car" twice', { 'classes.txt': 'car\ncar' }],
  ])('says that %s', (fault, changes) =>
    expectRefusal(async () => (await openFolder(changes)).load(0), fault),
  );

  it.each([1, 3, 5, 6, 7, 8])(
    'keeps labels on a photo of EXIF orientation %i',
    async (orientation) => {
      const stored = { width: 3, height: 2, data: Uint8Array.of(0, 1, 2, 3, 4, 5) };
      const image = sharp(stored.data, { raw: { ...stored, channels: 1 } }).withMetadata({
        orientation,
      });
      const file = await image.toColourspace('srgb').webp({ lossless: true }).toBuffer();
      const { data, info } = await sharp(file)
        .autoOrient()
        .extractChannel(0)
        .raw()
        .toBuffer({ resolveWithObject: true });
      const upright = { width: info.width, height: info.height, data: new Uint8Array(data) };
      for (const drawn of orientation >= 5 ? [upright, stored] : [upright]) {
        const dataset = await openFolder({
          'classes.txt': 'a\nb\nc\nd\ne\nf',
          'images/a.jpg': file,
          'labels/a.png': encodeLabelPng(drawn),
        });
        const sample = await dataset.load(0);
        expect(sample.labels.data).toEqual(sample.image.data.filter((_, at) => at % 3 === 0));
        expect((await dataset.loadTruth(0)).labels).toEqual(upright);
      }
    },
  );
});

it('maps labels alike at any length and alignment', () => {
  const runs = fc.array(fc.tuple(fc.nat(34), fc.integer({ min: 1, max: 12 })), { minLength: 1 });
  fc.assert(
    fc.property(runs, fc.nat(3), (pairs, offset) => {
      const ids = pairs.flatMap(([id, count]) => new Array<number>(count).fill(id));
      const data = Uint8Array.from([...new Array<number>(offset).fill(0), ...ids]).subarray(offset);
      const map = (): number[] => [
        ...fromLabelIds({ width: ids.length, height: 1, data }, 'a').data,
      ];
      if (ids.includes(34)) expect(map).toThrow(`34 (at x ${ids.indexOf(34)},`);
      else
        expect(map()).toEqual(
          ids.map((id) => CITYSCAPES_CLASSES.findIndex(({ labelId }) => labelId === id) & 255),
        );
    }),
    { seed: 1 },
  );
});

describe('naming a dataset', () => {
  it('splits at the first colon and expands a tilde', () => {
    expect(parseDatasetSpec('scenes')).toEqual({ layout: 'scenes' });
    expect(parseDatasetSpec('camvid:C:\\my data')).toEqual({
      layout: 'camvid',
      dir: 'C:\\my data',
    });
    expect(parseDatasetSpec('voc:~/voc').dir).toBe(`${homedir()}/voc`);
  });

  it.each([
    ['data/camvid', 'write LAYOUT:DIR'],
    ['C:\\data', 'write LAYOUT:DIR'],
    ['cityscape:data', 'Unknown dataset layout "cityscape"'],
    ['camvid', 'needs a folder'],
    ['scenes:data', 'takes no folder'],
  ])('refuses %s', (text, fault) => expectRefusal(() => parseDatasetSpec(text), fault));

  it('says what was found, what was expected and what to try', async () => {
    const root = await folderWith({
      'set/gtFine/val/ulm/a_gtFine_labelIds.png': png(7),
      'set/README': '',
    });
    const dir = join(root, 'set');
    const guess = `Try cityscapes:${dir}`;
    await expectRefusal(
      () => open('kitti', dir),
      dir,
      'found gtFine/, README',
      'expected training/',
      guess,
    );
    await expectRefusal(() => open('cityscapes', root), 'found set/', guess);
    await expectRefusal(() => open('cityscapes', join(dir, 'gtFine', 'val')), 'found ulm/', guess);
    await expectRefusal(() => open('cityscapes', join(root, 'lost')), 'lost', 'does not exist');
    await expectRefusal(() => open('wilddash', join(dir, 'README')), 'README', 'a file stands');
  });

  it('refuses a dataset with nothing in it, and a split where there are none', async () => {
    const empty = await folderWith({ 'images/.keep': '', 'labels_masks/.keep': '' });
    await expectRefusal(() => open('anomaly', empty), empty, 'holds no labelled photos');
    await expectRefusal(
      async () => open('folder', await folderWith(USUAL), 'val'),
      'it is not split',
    );
  });
});
