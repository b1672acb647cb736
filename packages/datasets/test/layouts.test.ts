// Each folder is built from its dataset's documentation.
import { join } from 'node:path';
import { expectRefusal, folderWith } from '#testing/folders';
import { CITYSCAPES_CLASSES, OUTLIER_LABEL } from '@oodseg/core';
import { openDataset } from '@oodseg/datasets';
import { describe, expect, it } from 'vitest';
import { colorPng, open, photo, png, valuesOf } from './support.js';

describe('cityscapes', () => {
  const id = 'ulm/ulm_000001_000019';
  const labels = { [`gtFine/val/${id}_gtFine_labelIds.png`]: png(7, 8, 26, 33, 0, 26, 29) };

  it('gives train ids, objects apart from crowds, and metres', async () => {
    const dir = await folderWith({
      ...labels,
      [`leftImg8bit/val/${id}_leftImg8bit.jpg`]: photo(7),
      [`gtFine/val/${id}_gtFine_instanceIds.png`]: png(7, 8, 26000, 33001, 0, 26, 29000),
      [`gtFine/val/${id}_gtFine_color.png`]: colorPng([128, 64, 128]),
      [`disparity/val/${id}_disparity.png`]: png(0, 1, 2561, 257, 0, 0, 0),
      [`camera/val/${id}_camera.json`]:
        '{"extrinsic": {"baseline": 0.2}, "intrinsic": {"fx": 2000}}',
    });
    const dataset = await open('cityscapes', dir);
    expect(dataset).toMatchObject({
      split: 'val',
      stems: ['ulm_000001_000019_leftImg8bit'],
      notes: [],
    });
    expect(valuesOf(await dataset.load(0))).toEqual({
      labels: [0, 1, 13, 18, 255, 13, 255],
      // The official instance AP does not count a caravan as void, so it stays an object.
      instances: [0, 0, 26000, 33001, 0, 0, 29000],
      depth: [0, 0, 40, 400, 0, 0, 0],
    });
    expect(Object.keys(await dataset.loadTruth(0, { depth: false }))).toEqual([
      'labels',
      'instances',
    ]);
    const lean = await openDataset({ layout: 'cityscapes', dir }, 'train', {
      instances: false,
      depth: false,
    });
    expect(Object.keys(await lean.load(0))).toEqual(['image', 'labels']);
  });

  it('says so when depth rests on the nominal camera', async () => {
    const disparity = png(2561, 0, 0, 0, 0, 0, 0);
    const dataset = await open(
      'cityscapes',
      await folderWith({ ...labels, [`disparity/val/${id}_disparity.png`]: disparity }),
    );
    expect((await dataset.loadTruth(0)).depth?.data[0]).toBeCloseTo(49.764, 4);
    expect(dataset.notes).toEqual([expect.stringContaining('has no camera file')]);
  });

  it('can be scored without its photos, but not trained on', async () => {
    const dir = await folderWith(labels);
    const dataset = await open('cityscapes', dir);
    expect(dataset.stems).toEqual(['ulm_000001_000019_leftImg8bit']);
    expect((await dataset.loadTruth(0)).labels.width).toBe(7);
    await expectRefusal(() => dataset.load(0), 'labelIds.png has no photo');
    await expectRefusal(() => openDataset({ layout: 'cityscapes', dir }, 'train'), 'has no photo');
  });

  it('keeps objects exactly, however long their runs', async () => {
    const ids = [26000, 26, 26001, 7, 26001].flatMap((value) =>
      [1, 3, 4, 9, 22].flatMap((length) => [0, ...new Array<number>(length).fill(value)]),
    );
    const dir = await folderWith({
      [`gtFine/val/${id}_gtFine_labelIds.png`]: png(...ids.map(() => 26)),
      [`gtFine/val/${id}_gtFine_instanceIds.png`]: png(...ids),
    });
    const { instances } = valuesOf(await (await open('cityscapes', dir)).loadTruth(0));
    expect(instances).toEqual(ids.map((value) => (value < 1000 ? 0 : value)));
  });

  it('refuses instances of another size', async () => {
    const dir = await folderWith({
      ...labels,
      [`gtFine/val/${id}_gtFine_instanceIds.png`]: png(7),
    });
    await expectRefusal(
      async () => (await open('cityscapes', dir)).loadTruth(0),
      'instanceIds.png is 1×1',
    );
  });
});

it('camvid: 11 is void, and the purpose picks the split', async () => {
  const files = ['train', 'val', 'test'].flatMap((split) => [
    [`${split}/${split}1.png`, photo(3)],
    [`${split}annot/${split}1.png`, png(0, 10, 11)],
  ]);
  const dir = await folderWith(Object.fromEntries(files));
  const training = await openDataset({ layout: 'camvid', dir }, 'train');
  expect(valuesOf(await training.load(0))).toEqual({ labels: [0, 10, 255] });
  const others = [await open('camvid', dir), await open('camvid', dir, 'test')];
  expect([training, ...others].flatMap(({ stems }) => stems)).toEqual(['train1', 'val1', 'test1']);
});

it('kitti: index 0 is no object', async () => {
  const dir = await folderWith({
    'training/image_2/000000_10.png': photo(3),
    'training/semantic/000000_10.png': png(7, 26, 26),
    'training/instance/000000_10.png': png(7 * 256, 26 * 256, 26 * 256 + 1),
    'testing/image_2/000000_10.png': photo(3),
  });
  const dataset = await open('kitti', dir);
  expect(dataset.notes).toEqual([]);
  expect(valuesOf(await dataset.load(0))).toEqual({
    labels: [0, 13, 13],
    instances: [0, 0, 26 * 256 + 1],
  });
});

describe('vistas', () => {
  it.each(['', 'v1.2/'])('maps to 19 classes from %slabels/', async (version) => {
    const ids = [24, 2, 20, 55, 55, 45, 65];
    const dir = await folderWith({
      'validation/images/a.jpg': photo(7),
      [`validation/${version}labels/a.png`]: png(...ids),
      [`validation/${version}instances/a.png`]: png(
        ...ids.map((id, at) => 256 * id + Number(at === 4)),
      ),
    });
    expect(valuesOf(await (await open('vistas', dir, 'val')).load(0))).toEqual({
      labels: [0, 1, 12, 13, 13, 5, 255],
      instances: [0, 0, 20 * 256, 55 * 256, 55 * 256 + 1, 0, 0],
    });
  });

  it('refuses the labels of version 2.0, whose ids mean other things', async () => {
    const config = JSON.stringify({ labels: new Array(124).fill({}) });
    const dir = await folderWith({ 'validation/labels/a.png': png(0), 'config.json': config });
    await expectRefusal(() => open('vistas', dir), 'config.json lists 124 labels');
  });
});

describe('bdd100k', () => {
  const photos = { 'images/10k/val/a.jpg': photo(5) };

  it.each([
    ['ins_seg', 3],
    ['pan_seg', 35],
  ])('takes objects from %s bitmasks', async (task, car) => {
    const dir = await folderWith({
      ...photos,
      'labels/sem_seg/masks/val/a.png': png(0, 13, 13, 13, 255),
      [`labels/${task}/bitmasks/val/a.png`]: colorPng(
        [car, 0, 0, 1],
        [car, 4, 0, 1],
        [car, 0, 1, 2],
        [car, 2, 0, 3],
        [0, 0, 0, 0],
      ),
    });
    const truth = valuesOf(await (await open('bdd100k', dir)).load(0));
    expect(truth).toEqual({ labels: [0, 13, 13, 13, 255], instances: [0, 1, 258, 0, 0] });
  });

  it('names the file and value where label ids stand for train ids', async () => {
    const dir = await folderWith({
      ...photos,
      'labels/sem_seg/masks/val/a.png': png(7, 8, 26, 33, 0),
    });
    const file = join(dir, 'labels/sem_seg/masks/val/a.png');
    await expectRefusal(
      async () => (await open('bdd100k', dir)).load(0),
      file,
      'unknown label 26 ',
    );
  });
});

it('lost-and-found: obstacles are outliers, and SegmentMeIfYouCan has a subset', async () => {
  const ids = ['02_Hanns_Klemm_Str_44_000000_000020', '15_Rechbergstr_Deckenpfronn_000000_000010'];
  const files = ids.flatMap((id) => [
    [`leftImg8bit/test/scene/${id}_leftImg8bit.png`, photo(4)],
    [`gtCoarse/test/scene/${id}_gtCoarse_labelIds.png`, png(0, 1, 2, 42)],
    [`gtCoarse/test/scene/${id}_gtCoarse_instanceIds.png`, png(0, 1, 2000, 42001)],
  ]);
  const unlabelled = { 'leftImg8bit/test/scene/other_leftImg8bit.png': photo(4) };
  const dir = await folderWith({ ...Object.fromEntries(files), ...unlabelled });
  const dataset = await open('lost-and-found', dir);
  expect(dataset).toMatchObject({
    split: 'test',
    length: 2,
    classes: [],
    hasOutliers: true,
    track: 'obstacle',
  });
  expect(dataset.notes).toEqual([expect.stringContaining('Left out 1 photo')]);
  expect(valuesOf(await dataset.load(0))).toEqual({
    labels: [255, 0, 254, 254],
    instances: [0, 0, 2000, 42001],
  });
  expect((await open('lost-and-found', dir, 'testNoKnown')).stems).toEqual([
    `${ids[0]}_leftImg8bit`,
  ]);
});

describe('anomaly', () => {
  it.each([
    ['a.jpg', 'a.png', 'anomaly'],
    ['a_labels.jpg', 'a_labels.png', 'anomaly'],
    ['validation0000.jpg', 'validation0000_labels_semantic.png', 'anomaly'],
    ['validation_1.webp', 'validation_1_labels_semantic.png', 'obstacle'],
    ['04_Weg_8_000000_000030_leftImg8bit.png', '0000_04_Weg_8_000000_000030_labels.png', 'anomaly'],
  ])('pairs %s with %s', async (image, label, track) => {
    const dir = await folderWith({
      [`images/${image}`]: photo(3),
      [`labels_masks/${label}`]: png(0, 1, 255),
    });
    const dataset = await open('anomaly', dir);
    expect(dataset).toMatchObject({
      split: undefined,
      classes: [],
      hasOutliers: true,
      track,
      notes: [],
    });
    expect(valuesOf(await dataset.load(0))).toEqual({ labels: [0, OUTLIER_LABEL, 255] });
  });

  it("leaves out a benchmark's test photos and colour labels, and lets the track be named", async () => {
    const dir = await folderWith({
      'dataset_ObstacleTrack/images/a.jpg': photo(1),
      'dataset_ObstacleTrack/images/secret.jpg': photo(1),
      'dataset_ObstacleTrack/labels_masks/a_labels_semantic.png': png(0),
      'dataset_ObstacleTrack/labels_masks/a_labels_semantic_color.png': colorPng([255, 102, 0]),
    });
    const spec = { layout: 'anomaly', dir: join(dir, 'dataset_ObstacleTrack') };
    const notes = [expect.stringContaining('secret.jpg')];
    expect(await openDataset(spec, 'evaluate')).toMatchObject({
      stems: ['a'],
      track: 'obstacle',
      notes,
    });
    expect((await openDataset({ ...spec, track: 'anomaly' }, 'evaluate')).track).toBe('anomaly');
  });

  it('points to road-anomaly on meeting a 2, which that layout reads in both its forms', async () => {
    const masks = await folderWith({ 'images/a.jpg': photo(2), 'labels_masks/a.png': png(0, 2) });
    const frames = await folderWith({
      'frame_list.json': '["a.webp"]',
      'frames/a.webp': photo(2),
      'frames/a.labels/labels_semantic.png': png(0, 2),
      'frames/a.labels/labels_instance.png': png(0, 1),
    });
    await expectRefusal(
      async () => (await open('anomaly', masks)).load(0),
      'a.png',
      'label 2 ',
      'road-anomaly',
    );
    for (const dir of [masks, frames]) {
      expect(valuesOf(await (await open('road-anomaly', dir)).load(0))).toEqual({
        labels: [0, OUTLIER_LABEL],
      });
    }
  });
});

describe('wilddash', () => {
  const version1 = {
    'wd_val_01/ar0000_100000.png': photo(3),
    'wd_val_01/ar0000_100000_labelIds.png': png(7, 26, 1),
    'wd_val_01/ar0000_100000_instanceIds.png': png(7, 26001, 1),
    'wd_val_01/ar0000_100000_polygons.json': '{}',
  };

  it('reads version 1 from either folder level', async () => {
    const dir = await folderWith(version1);
    for (const place of [dir, join(dir, 'wd_val_01')]) {
      const dataset = await open('wilddash', place);
      expect(dataset).toMatchObject({
        stems: ['ar0000_100000'],
        classes: CITYSCAPES_CLASSES,
        notes: [],
      });
      expect(valuesOf(await dataset.load(0))).toEqual({
        labels: [0, 13, 255],
        instances: [0, 26001, 0],
      });
    }
  });

  it("reads version 2's panoptic files, and names a segment that they do not list", async () => {
    const segments_info = [
      { id: 1, category_id: 38, iscrowd: 0 },
      { id: 2 + 256 * 3 + 65536 * 4, category_id: 35, iscrowd: 0 },
      { id: 5, category_id: 26, iscrowd: 1 },
      { id: 6, category_id: 50, iscrowd: 0 },
    ];
    const images = ['a', 'b'].map((id) => ({ id, file_name: `${id}.jpg` }));
    const annotations = images.map(({ id }) => ({
      image_id: id,
      file_name: `${id}.png`,
      segments_info,
    }));
    const dir = await folderWith({
      'panoptic.json': JSON.stringify({ images, annotations }),
      'images/a.jpg': photo(5),
      'images/b.jpg': photo(1),
      'panoptic/a.png': colorPng([1, 0, 0], [2, 3, 4], [5, 0, 0], [6, 0, 0], [0, 0, 0]),
      'panoptic/b.png': colorPng([9, 0, 0]),
    });
    const dataset = await open('wilddash', dir);
    expect(valuesOf(await dataset.load(0))).toEqual({
      labels: [0, 13, 13, 255, 255],
      instances: [0, 2, 0, 0, 0],
    });
    await expectRefusal(() => dataset.load(1), 'b.png holds the unknown segment 9');
  });

  it('takes grades from hazards.json, which must cover every image', async () => {
    const graded = (grades: object): Promise<string> =>
      folderWith({ ...version1, 'hazards.json': JSON.stringify(grades) });
    const dataset = await open(
      'wilddash',
      await graded({ ar0000_100000: { hazards: { blur: 'low' } } }),
    );
    expect(dataset.gradings).toEqual([{ isNegative: false, hazards: { blur: 'low' } }]);
    await expectRefusal(
      async () => open('wilddash', await graded({})),
      'does not grade "ar0000_100000"',
    );
  });
});

it('voc: lists choose the split, and borders belong to no object', async () => {
  const dir = await folderWith({
    'JPEGImages/a.jpg': photo(3),
    'JPEGImages/b.jpg': photo(3),
    'JPEGImages/boxes-only.jpg': photo(3),
    'SegmentationClass/a.png': png(0, 12, 255),
    'SegmentationClass/b.png': png(0, 0, 0),
    'SegmentationObject/a.png': png(0, 1, 255),
    'ImageSets/Segmentation/train.txt': 'b\n',
    'ImageSets/Segmentation/trainval.txt': 'a\nb\n',
    'ImageSets/Segmentation/val.txt': 'a\r\n\r\n',
  });
  const dataset = await open('voc', dir);
  expect([dataset.stems, dataset.notes, dataset.classes[12].name]).toEqual([['a'], [], 'dog']);
  expect(valuesOf(await dataset.load(0))).toEqual({ labels: [0, 12, 255], instances: [0, 1, 0] });
  expect((await openDataset({ layout: 'voc', dir }, 'train')).stems).toEqual(['b']);
});

it('scenes: the same every time, with unknown objects in validation only', async () => {
  const [training, validation] = await Promise.all([
    openDataset({ layout: 'scenes' }, 'train'),
    openDataset({ layout: 'scenes' }, 'evaluate'),
  ]);
  const outliers = async (dataset: typeof training): Promise<boolean[]> =>
    Promise.all(
      [0, 1, 2, 3].map(async (at) =>
        (await dataset.loadTruth(at)).labels.data.includes(OUTLIER_LABEL),
      ),
    );
  expect(await outliers(training)).not.toContain(true);
  expect(await outliers(validation)).toContain(true);
  const [first, again, other] = await Promise.all([
    validation.load(1),
    validation.load(1),
    training.load(1),
  ]);
  expect(
    [again, other].map(({ image }) => Buffer.compare(image.data, first.image.data) === 0),
  ).toEqual([true, false]);
});
