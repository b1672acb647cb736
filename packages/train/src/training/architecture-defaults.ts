import { fpnMaskRcnnDefaults } from './defaults/fpn-mask-rcnn.js';
import { panopticDeeplabDefaults } from './defaults/panoptic-deeplab.js';
import type { Settings } from './settings.js';

/** The settings that suit one architecture better than the general defaults do. */
export interface ArchitectureDefaults {
  readonly anyData: Settings;
  /** On top of those, for generated scenes. */
  readonly scenes: Settings;
}

/** By the name of the architecture. One that is not here takes the general defaults. */
export const ARCHITECTURE_DEFAULTS: Readonly<Partial<Record<string, ArchitectureDefaults>>> = {
  'panoptic-deeplab': panopticDeeplabDefaults,
  'fpn-mask-rcnn': fpnMaskRcnnDefaults,
};
