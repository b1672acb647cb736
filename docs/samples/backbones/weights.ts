// Load a checkpoint in timm's layout, from a file or from memory
import { useBackend } from '@oodseg/backend';
import {
  createBackbone,
  loadBackboneWeights,
  setBackboneWeights,
  timmKey,
} from '@oodseg/backbones';
import { encodeSafetensors, writeFileAtomic, type NamedArrays } from '@oodseg/io';

await useBackend();
const backbone = createBackbone('tiny', { initialize: false });

// A stand-in for a checkpoint. PyTorch's filters are [out, in, height, width].
const tensors: NamedArrays = new Map();
for (const weight of backbone.model.weights) {
  const { shape, size } = weight.read();
  const stored = shape.length === 4 ? [shape[3], shape[2], shape[0], shape[1]] : shape;
  tensors.set(timmKey(weight), { shape: stored, data: new Float32Array(size).fill(0.01) });
}
setBackboneWeights(backbone, tensors, 'my checkpoint');

await writeFileAtomic('tiny.safetensors', encodeSafetensors(tensors));
await loadBackboneWeights(backbone, 'tiny.safetensors'); // Or 'imagenet', from the hub
