import type { ArchitectureDefaults } from './of-architecture.js';

/** The backbone and schedule of the paper. Scenes are small, with few and small objects. */
export const fpnMaskRcnnDefaults: ArchitectureDefaults = {
  anyData: { backbone: 'efficientnet-b0', schedule: 'poly' },
  scenes: {
    width: 32,
    steps: 800,
    learningRate: 5e-3,
    maxInstances: 24,
    detector: { anchorScale: 4, proposals: 100, trainingProposals: 100, regions: 32 },
  },
};
