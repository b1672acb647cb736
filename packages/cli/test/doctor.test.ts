import { expect, test } from 'vitest';
import { oodseg } from './oodseg.js';

test('doctor shows what works, how to get the rest, and what auto takes', async () => {
  const { code, stdout, stderr } = await oodseg('.', ['doctor']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^onnx +works +ONNX Runtime/m);
  expect(stdout).toMatch(/^wasm +predicts only/m);
  expect(stdout).toMatch(/^webgpu +unavailable +It runs only in a browser/m);
  expect(stdout).toMatch(/^--backend auto uses (onnx|xla|tensorflow)\.$/m);
});

test('doctor --json prints one object, in which the choice of auto trains', async () => {
  const { auto, node, backends } = JSON.parse((await oodseg('.', ['doctor', '--json'])).stdout);
  expect(node).toBe(process.versions.node);
  expect(backends).toHaveLength(7);
  expect(backends).toContainEqual({
    name: auto,
    predicts: true,
    trains: true,
    detail: expect.any(String),
  });
});
