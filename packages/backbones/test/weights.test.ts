import '@tensorflow/tfjs-backend-cpu';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BACKBONES, createBackbone, loadBackboneWeights } from '@oodseg/backbones';
import { isInputError } from '@oodseg/core';
import { encodeSafetensors, hubFile, type NamedArrays } from '@oodseg/io';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { lacking } from '#testing/requirements';
import hubFeatures from './fixtures/hub-features.json' with { type: 'json' };
import seededFeatures from './fixtures/seeded-features.json' with { type: 'json' };
import { featureError, seededCheckpoint } from './timm.js';

const folder = await mkdtemp(join(tmpdir(), 'oodseg-backbones-'));
afterAll(() => rm(folder, { recursive: true }));

const scalar = { shape: [1], data: new Float32Array(1) };

async function tinyFile(edit: (tensors: NamedArrays) => unknown): Promise<string> {
  const tensors = seededCheckpoint(createBackbone('tiny').model.weights);
  edit(tensors);
  const path = join(folder, 'tiny.safetensors');
  await writeFile(path, encodeSafetensors(tensors));
  return path;
}

/** The one-line message with which loading fails, having changed nothing. */
async function refusal(name: string, source: string): Promise<string> {
  const backbone = createBackbone(name, { initialize: false });
  const error: unknown = await loadBackboneWeights(backbone, source).catch((thrown) => thrown);
  if (!isInputError(error)) throw new Error('Expected an InputError.', { cause: error });
  expect(error.message).not.toContain('\n');
  expect(new Set(backbone.model.weights[0].read().dataSync())).toEqual(new Set([0]));
  return error.message;
}

describe('a local file', () => {
  test('loads, with or without a classifier', async () => {
    const path = await tinyFile((all) =>
      all.set('fc.bias', scalar).set('bn1.num_batches_tracked', scalar),
    );
    const backbone = createBackbone('tiny');
    await loadBackboneWeights(backbone, path);
    expect(featureError(backbone.model, seededFeatures.tiny)).toBeLessThan(1e-4);
  });

  test.each<[string, (tensors: NamedArrays) => unknown]>([
    ['it has no tensor layer4.0.bn2.running_var', (all) => all.delete('layer4.0.bn2.running_var')],
    ['layer2.0.bn1.bias is [1] instead of [32]', (all) => all.set('layer2.0.bn1.bias', scalar)],
    ['extra tensor "layer1.1.bn1.bias"', (all) => all.set('layer1.1.bn1.bias', scalar)],
    ['bn1.bias holds NaN', (all) => all.get('bn1.bias')!.data.fill(NaN, 3, 4)],
  ])('is refused: %s', async (fault, edit) => {
    const path = await tinyFile(edit);
    const message = await refusal('tiny', path);
    expect(message).toContain(path);
    expect(message).toContain(fault);
  });

  test('that is missing or of another format is named', async () => {
    const path = join(folder, 'resnet.pth');
    expect(await refusal('tiny', path)).toContain(path);
    await writeFile(path, 'PK not safetensors');
    expect(await refusal('tiny', path)).toMatch(/resnet\.pth is not .*safetensors/);
  });
});

describe('a file with the right tensors for another computation', () => {
  const architecture = 'mobilenetv3_large_100';
  const name = 'mobilenetv3-large';

  async function checkpoint(batches: number, config?: object): Promise<string> {
    const own = await mkdtemp(join(folder, 'lookalike-'));
    const tensors = seededCheckpoint(createBackbone(name, { initialize: false }).model.weights);
    tensors.set('bn1.num_batches_tracked', { shape: [], data: Float32Array.of(batches) });
    await writeFile(join(own, 'model.safetensors'), encodeSafetensors(tensors));
    if (config) await writeFile(join(own, 'config.json'), JSON.stringify(config));
    return join(own, 'model.safetensors');
  }

  test.each<[string, number, object?]>([
    ['counted no batches', 0],
    ['counted no batches', 0, { architecture: 'resnet18' }],
    ['names a tf_ model', 9, { architecture: `tf_${architecture}` }],
    ['mean [0.5,0.5,0.5]', 9, { architecture, pretrained_cfg: { mean: [0.5, 0.5, 0.5] } }],
  ])('is refused: %s', async (fault, batches, config) => {
    expect(await refusal(name, await checkpoint(batches, config))).toContain(fault);
  });

  test('is told from one that its config.json vouches for', async () => {
    const backbone = createBackbone(name, { initialize: false });
    await loadBackboneWeights(backbone, await checkpoint(0, { architecture }));
    expect(featureError(backbone.model, seededFeatures[name])).toBeLessThan(1e-4);
  });

  test("is refused when it is timm's own port", async (context) => {
    const path = await hubFile('timm/tf_efficientnet_b0.ns_jft_in1k', 'model.safetensors').catch(
      (error) => lacking(context, 'hub', `${error}`),
    );
    expect(await refusal('efficientnet-b0', path)).toContain('tf_ model');
  });
});

describe('ImageNet weights', () => {
  test.for(Object.entries(hubFeatures))(
    "%s gives timm's features",
    async ([repo, maps], context) => {
      await hubFile(repo, 'model.safetensors').catch((error) =>
        lacking(context, 'hub', `${error}`),
      );
      const name = Object.keys(BACKBONES).find((key) => BACKBONES[key].hubRepo === repo)!;
      const backbone = createBackbone(name, { initialize: false });
      await loadBackboneWeights(backbone, 'imagenet');
      expect(featureError(backbone.model, maps)).toBeLessThan(1e-4);
      backbone.model.dispose();
    },
  );

  test('tiny has none', async () => {
    expect(await refusal('tiny', 'imagenet')).toMatch(/tiny has no ImageNet weights/);
  });

  test('a hub that drops the connection is one line with a remedy', async () => {
    const hub = createServer((request) => request.socket.destroy());
    await new Promise<void>((resolve) => hub.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => {
      vi.unstubAllEnvs();
      hub.close();
    });
    vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(hub.address() as AddressInfo).port}`);
    vi.stubEnv('HF_HUB_CACHE', folder);
    expect(await refusal('resnet18', 'imagenet')).toMatch(/timm\/resnet18\.a1_in1k.*local file/);
  });
});
