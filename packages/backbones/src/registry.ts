import type { BackboneDefinition } from './definition.js';
import { densenet } from './densenet.js';
import { dinov2 } from './dinov2.js';
import { efficientnet } from './efficientnet.js';
import { MOBILENET_V3_LARGE } from './mobilenet.js';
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
  'mobilenetv3-large': MOBILENET_V3_LARGE,
  'efficientnet-b0': efficientnet({ width: 1, depth: 1, hubRepo: 'timm/efficientnet_b0.ra_in1k' }),
  'efficientnet-b1': efficientnet({
    width: 1,
    depth: 1.1,
    hubRepo: 'timm/efficientnet_b1.ft_in1k',
  }),
  'efficientnet-b2': efficientnet({
    width: 1.1,
    depth: 1.2,
    hubRepo: 'timm/efficientnet_b2.ra_in1k',
  }),
  'efficientnet-b3': efficientnet({
    width: 1.2,
    depth: 1.4,
    hubRepo: 'timm/efficientnet_b3.ra2_in1k',
  }),
  'efficientnet-b4': efficientnet({
    width: 1.4,
    depth: 1.8,
    hubRepo: 'timm/efficientnet_b4.ra2_in1k',
  }),
  'efficientnet-b5': efficientnet({
    width: 1.6,
    depth: 2.2,
    hubRepo: 'timm/efficientnet_b5.sw_in12k_ft_in1k',
  }),
  'dinov2-small': dinov2({ width: 384, heads: 6, stageDepth: 3, hubRepo: 'facebook/dinov2-small' }),
};
