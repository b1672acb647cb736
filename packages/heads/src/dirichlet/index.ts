export type { EvidenceActivation } from '@oodseg/ops';
export * from './concentrations.js';
export * from './dirichlet-head.js';
export * from './ilvi.js';
