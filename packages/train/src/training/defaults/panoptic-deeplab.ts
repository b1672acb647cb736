import type { ArchitectureDefaults } from '../architecture-defaults.js';

/** The schedule of Cheng et al. 2020. Scenes get decoders narrow enough for a few minutes on a CPU. */
export const panopticDeeplabDefaults: ArchitectureDefaults = {
  anyData: { schedule: 'poly' },
  scenes: { width: 48, steps: 1000 },
};
