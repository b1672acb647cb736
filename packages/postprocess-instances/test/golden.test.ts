// The expected instances come from reference/golden/postprocessing.py: PyTorch, SciPy, pycocotools.
import { expect, test } from 'vitest';
import type { PredictedInstance } from '@oodseg/core';
import { findInstances } from '@oodseg/postprocess-instances';
import cases from './fixtures/instances.json' with { type: 'json' };

const OPTIONS = { threshold: 0.5, minArea: 12 };

const bytes = (text: string) => Uint8Array.from(Buffer.from(text, 'base64'));
const values = (text: string, most = 1) =>
  Float32Array.from(bytes(text), (byte) => (most * byte) / 255);

function mapsOf({ image, inputSize, maps }: (typeof cases)[number]) {
  const map = (text: string, most?: number) => ({ ...image, data: values(text, most) });
  return {
    inputSize,
    outlier: map(maps.outlier),
    entropy: map(maps.entropy),
    strength: map(maps.strength),
    depth: map(maps.depth, 200),
  };
}

function expectSame(actual: PredictedInstance[], expected: object[]): void {
  const close = (one: object) =>
    Object.fromEntries(
      Object.entries(one).map(([key, value]) => [
        key,
        typeof value === 'number' ? expect.closeTo(value, 4) : value,
      ]),
    );
  expect(expected.length).toBeGreaterThan(4);
  expect(actual).toEqual(expected.map(close));
}

test.each(cases)('centres and offsets of an input $inputSize.width wide', (golden) => {
  const { image, grid, maps } = golden;
  const centres = {
    ...grid,
    stride: 4,
    heat: values(maps.heat),
    offsets: Float32Array.from(bytes(maps.offsets), (byte) => (byte - 128) / 7),
    probabilities: values(maps.probabilities),
    classes: { ...image, data: bytes(maps.classes) },
    confidence: { ...image, data: values(maps.confidence) },
    things: [1, 2],
  };
  expectSame(findInstances({ ...mapsOf(golden), centres }, OPTIONS).instances, golden.fromCentres);
});

test.each(cases)('detections of an input $inputSize.width wide', (golden) => {
  const { boxes, scores, labels } = golden.detections;
  const detections = {
    boxes: Float32Array.from(boxes),
    scores: Float32Array.from(scores),
    labels,
    masks: values(golden.maps.masks),
  };
  const { instances } = findInstances({ ...mapsOf(golden), detections }, OPTIONS);
  expectSame(instances, golden.fromDetections);
});
