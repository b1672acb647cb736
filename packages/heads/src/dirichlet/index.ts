export type { EvidenceActivation } from '@oodseg/ops';
export * from './concentrations.js';
export { type DirichletHeadOptions, dirichletHead } from './dirichlet-head.js';
export { type IlviOptions, ilviLayer } from './ilvi.js';
/** @internal */
export { GaussianSample } from './ilvi.js';
