import { BACKBONES, createBackbone, setBackboneWeights } from '@oodseg/backbones';
import { useBackend } from '@oodseg/backend';
import { beforeAll, expect, test } from 'vitest';
import dinov2 from './fixtures/dinov2.json' with { type: 'json' };
import largeFeatures from './fixtures/large-features.json' with { type: 'json' };
import { featureError, seededCheckpoint, type Sampled } from './timm.js';

const timm: Record<string, Sampled[]> = { ...largeFeatures, 'dinov2-small': dinov2.large };

beforeAll(() => useBackend('onnx'));

test.each(Object.keys(BACKBONES))("%s gives timm's features of a 350×525 image", (name) => {
  const backbone = createBackbone(name, { initialize: false });
  setBackboneWeights(backbone, seededCheckpoint(backbone.model.weights), 'seeded');
  expect(featureError(backbone.model, timm[name], [350, 525])).toBeLessThan(1e-4);
  backbone.model.dispose();
});
