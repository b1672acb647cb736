import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as tf from '@tensorflow/tfjs-core';
import { BACKBONES } from '@oodseg/backbones';
import { decodeSafetensors, encodeSafetensors } from '@oodseg/io';
import { calibrationOf, createPredictor, loadModel, loadPackedModel } from '@oodseg/models';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { expectRefusal, folderWith } from '#testing/folders';
import { scaledError } from '#testing/gradients';
import { FORMAT_VERSION } from '../src/storage/format.js';
import recorded from './fixtures/version-1-packed.json' with { type: 'json' };
import { noiseImage } from './small-model.js';

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const [FOLDER, PACKED] = ['version-1', 'version-1.safetensors'].map((name) => join(FIXTURES, name));
const SPEC = JSON.parse(readFileSync(join(FOLDER, 'model.json'), 'utf8'));
const STATISTICS: string = SPEC.calibration.statistics;

/** A copy of the stored model with these fields changed, alone in a folder. */
async function folderModel(fields: object = {}): Promise<string> {
  const dir = join(await folderWith(), 'model');
  cpSync(FOLDER, dir, { recursive: true });
  writeFileSync(join(dir, 'model.json'), JSON.stringify({ ...SPEC, ...fields }));
  return dir;
}

async function packedModel(fields: object, extra: Record<string, string> = {}): Promise<string> {
  const { tensors, metadata } = decodeSafetensors(readFileSync(PACKED), PACKED);
  const spec = JSON.stringify({ ...JSON.parse(metadata.spec), ...fields });
  return join(await folderWith({ m: encodeSafetensors(tensors, { spec, ...extra }) }), 'm');
}

/** Moves a file out of the model's folder, and leaves a link to it. */
function linkOut(dir: string, name: string): void {
  // Its path starts as the folder's does.
  mkdirSync(`${dir}-other`);
  renameSync(join(dir, name), join(`${dir}-other`, name));
  symlinkSync(join('../model-other', name), join(dir, name));
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

describe('format versions', () => {
  test('each has a stored folder and a packed file', () => {
    for (let version = 1; version <= FORMAT_VERSION; version++) {
      const names = [`version-${version}`, `version-${version}.safetensors`];
      expect(readdirSync(FIXTURES)).toEqual(expect.arrayContaining(names));
    }
  });

  test('a packed model of version 1 loads, and predicts what it did', async () => {
    const predictor = createPredictor(await loadPackedModel(PACKED), { score: 'energy' });
    const { classes, outlier } = await predictor.predict(noiseImage(8, 6));
    expect([...classes.data]).toEqual(recorded.classes);
    expect(scaledError(outlier.data, recorded.energy)).toBeLessThan(1e-4);
  });
});

describe.each([
  { format: 'folder', write: folderModel, load: loadModel },
  { format: 'packed', write: packedModel, load: loadPackedModel },
])('a $format model', ({ write, load }) => {
  test.each([
    [`version ${FORMAT_VERSION + 1}`, { formatVersion: FORMAT_VERSION + 1, backbone: 'future' }],
    ['"width"', { architecture: 'fpn-mask-rcnn', ladder: undefined, width: 2048 }],
    ['"ladder.pyramid"', { ladder: { ...SPEC.ladder, pyramid: 1e9 } }],
    ['lacks "ladder"', { ladder: undefined }],
    ['has no option ilvi', { recipeOptions: { ilvi: true } }],
    ['"backbone"', { backbone: 'someone/repository' }],
    ['"backbone"', { backbone: '../weights.safetensors' }],
    ['"architecture"', { architecture: 'constructor' }],
    ['"recipe"', { recipe: '__proto__' }],
  ])('is refused before a weight is made: %s', async (fault, fields) => {
    const path = await write(fields);
    const { peakBytes } = await tf.profile(() => expectRefusal(() => load(path), path, fault));
    expect(peakBytes).toBeLessThanOrEqual(0);
  });

  test('runs nothing, fetches nothing and changes no prototype, whatever it holds', async () => {
    const fetch = vi.fn();
    vi.stubGlobal('fetch', fetch);
    const code = '${globalThis.ran = true}"; globalThis.ran = true; //';
    const pollution = JSON.parse('{"__proto__": {"ran": true}}');
    const places = { weights: '/elsewhere', url: 'https://example.invalid/w', hubRepo: 'a/b' };
    const model = await load(
      await write({
        ...{ ...pollution, ...places, constructor: { prototype: { ran: true } } },
        preprocessing: { ...SPEC.preprocessing, ...pollution },
        classes: SPEC.classes.map((info: object) => ({ ...info, name: code, ...pollution })),
      }),
    );
    await createPredictor(model).predict(noiseImage(8, 6));
    expect(model.spec.classes[0].name).toBe(code);
    for (const object of [globalThis, {}, model.spec, model.spec.preprocessing]) {
      expect('ran' in object).toBe(false);
    }
    expect(Object.keys(model.spec).filter((key) => key in places)).toEqual([]);
    expect(fetch).not.toHaveBeenCalled();
  });
});

test("a packed model can ask the hub for its backbone's own weights only", async () => {
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  vi.stubEnv('HF_HUB_CACHE', await folderWith());
  const file = await packedModel({ backbone: 'resnet18' }, { hubBackbone: 'someone/repository' });
  await expectRefusal(() => loadPackedModel(file), `of ${BACKBONES.resnet18.hubRepo}`);
});

describe('a folder', () => {
  test.each([
    { statistics: `../${STATISTICS}` },
    { statistics: join(FOLDER, STATISTICS) },
    { falsePositiveRates: { constructor: 0.05 } },
  ])('is refused if its calibration has %j', async (fields) => {
    const dir = await folderModel({ calibration: { ...SPEC.calibration, ...fields } });
    await expectRefusal(() => loadModel(dir), 'model.json is wrong at "calibration.');
  });

  test.each(['model.json', 'weights.safetensors'])('is refused if %s links out', async (name) => {
    const dir = await folderModel();
    linkOut(dir, name);
    await expectRefusal(() => loadModel(dir), name, 'leads out of its folder', 'cp -rL');
  });

  test('does without statistics that link out', async () => {
    const dir = await folderModel();
    expect(calibrationOf(await loadModel(dir)).knn).toBeDefined();
    linkOut(dir, STATISTICS);
    expect(calibrationOf(await loadModel(dir)).knn).toBeUndefined();
  });

  test('may itself be a link, and hold links that stay inside', async () => {
    const dir = await folderModel();
    renameSync(join(dir, 'weights.safetensors'), join(dir, 'best'));
    symlinkSync('best', join(dir, 'weights.safetensors'));
    symlinkSync(dir, `${dir}-latest`);
    expect((await loadModel(`${dir}-latest`)).spec.backbone).toBe('tiny');
  });
});
