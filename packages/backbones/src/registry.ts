import type { BackboneDefinition } from './definition.js';
import { densenet } from './densenet.js';
import { resnet } from './resnet.js';

const BASIC = { block: 'basic', channels: [64, 128, 256, 512] } as const;
const BOTTLENECK = { block: 'bottleneck', channels: [256, 512, 1024, 2048] } as const;

/** Every backbone, by name. */
export const BACKBONES: Readonly<Record<string, BackboneDefinition>> = {
  tiny: resnet({
    block: 'basic',
    depths: [1, 1, 1, 1],
    channels: [16, 32, 48, 64],
    stem: { filters: 16, kernelSize: 3 },
  }),
  resnet18: resnet({ ...BASIC, depths: [2, 2, 2, 2], hubRepo: 'timm/resnet18.a1_in1k' }),
  resnet34: resnet({ ...BASIC, depths: [3, 4, 6, 3], hubRepo: 'timm/resnet34.a1_in1k' }),
  resnet50: resnet({ ...BOTTLENECK, depths: [3, 4, 6, 3], hubRepo: 'timm/resnet50.a1_in1k' }),
  resnet101: resnet({ ...BOTTLENECK, depths: [3, 4, 23, 3], hubRepo: 'timm/resnet101.a1_in1k' }),
  densenet121: densenet({ depths: [6, 12, 24, 16], hubRepo: 'timm/densenet121.tv_in1k' }),
  densenet169: densenet({ depths: [6, 12, 32, 32], hubRepo: 'timm/densenet169.tv_in1k' }),
  densenet201: densenet({ depths: [6, 12, 48, 32], hubRepo: 'timm/densenet201.tv_in1k' }),
};
