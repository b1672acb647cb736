import { DEFAULTS, SCENE_DEFAULTS } from './defaults.js';
import { fpnMaskRcnnDefaults } from './defaults/fpn-mask-rcnn.js';
import type { ArchitectureDefaults } from './defaults/of-architecture.js';
import { panopticDeeplabDefaults } from './defaults/panoptic-deeplab.js';
import type { Settings } from './settings.js';

/** By the name of the architecture. One that is not here takes the general defaults. */
const ARCHITECTURE_DEFAULTS: Readonly<Partial<Record<string, ArchitectureDefaults>>> = {
  'panoptic-deeplab': panopticDeeplabDefaults,
  'fpn-mask-rcnn': fpnMaskRcnnDefaults,
};

const MERGED_BY_KEY = ['adam', 'detector', 'lossWeights', 'recipeOptions'] as const;

/** `given` over the defaults for its data and architecture. */
export function withDefaults(given: Settings, generated: boolean): Settings & typeof DEFAULTS {
  const own = ARCHITECTURE_DEFAULTS[given.architecture ?? ''];
  const forScenes = generated ? [SCENE_DEFAULTS, own?.scenes, own?.scenesWith?.(given)] : [];
  const layers: (Settings | undefined)[] = [DEFAULTS, own?.anyData, ...forScenes];
  const batch = Object.assign({}, ...layers.map((layer) => layer?.batch));
  const merged = MERGED_BY_KEY.flatMap((name) => {
    const parts = [...layers, given].flatMap<object>((layer) => layer?.[name] ?? []);
    return parts.length > 0 ? { [name]: Object.assign({}, ...parts) } : [];
  });
  return Object.assign({}, ...layers, given, { batch }, ...merged);
}
