import type { Settings } from '../settings.js';

/** The settings that suit one architecture better than the general defaults do. */
export interface ArchitectureDefaults {
  readonly anyData: Settings;
  /** On top of those, for generated scenes. */
  readonly scenes: Settings;
  /** The settings for scenes that suit only some recipes or heads. */
  scenesWith?(given: Settings): Settings;
}
