import { DEFAULTS, SCENE_DEFAULTS } from './defaults.js';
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
const ARCHITECTURE_DEFAULTS: Readonly<Partial<Record<string, ArchitectureDefaults>>> = {
  'panoptic-deeplab': panopticDeeplabDefaults,
  'fpn-mask-rcnn': fpnMaskRcnnDefaults,
};

/** `given` over the defaults for its data and architecture. */
export function withDefaults(given: Settings, generated: boolean): Settings & typeof DEFAULTS {
  const own = ARCHITECTURE_DEFAULTS[given.architecture ?? ''];
  const layers = [DEFAULTS, own?.anyData, ...(generated ? [SCENE_DEFAULTS, own?.scenes] : [])];
  const batch = Object.assign({}, ...layers.map((layer) => (layer as Settings)?.batch));
  const detector = own?.scenes.detector &&
    generated && { ...own.scenes.detector, ...given.detector };
  return Object.assign({}, ...layers, given, { batch }, detector && { detector });
}
