// PLACEHOLDER
import type { ArchitectureDefaults } from '../architecture-defaults.js';

export const fpnMaskRcnnDefaults: ArchitectureDefaults = {
  anyData: { schedule: 'poly' },
  scenes: {},
};
