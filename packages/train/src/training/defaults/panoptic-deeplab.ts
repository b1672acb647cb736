// PLACEHOLDER
import type { ArchitectureDefaults } from '../architecture-defaults.js';

export const panopticDeeplabDefaults: ArchitectureDefaults = {
  anyData: { schedule: 'poly' },
  scenes: {},
};
