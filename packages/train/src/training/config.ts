import type { Size } from '@oodseg/core';
import type { BatchOptions } from '@oodseg/data-pasting';
import type { AdamOptions } from './adam.js';
import type { Settings } from './settings.js';

/** The settings that stay open: the backend and the machine decide, or the run needs none. */
type OpenSetting =
  | 'negatives'
  | 'negativeOptions'
  | 'from'
  | 'epochs'
  | 'pasting'
  | 'precision'
  | 'checkpointEvery'
  | 'workers'
  | 'ladder'
  | 'width'
  | 'tasks'
  | 'detector'
  | 'maxInstances'
  | 'distinctBatches'
  | 'featureCache';

/** A run's settings with every default filled in. It is itself a valid config file. */
export interface TrainingConfig
  extends Required<Omit<Settings, OpenSetting>>, Pick<Settings, OpenSetting> {
  data: string[];
  crop: Size;
  batch: BatchOptions;
  adam: AdamOptions;
}
