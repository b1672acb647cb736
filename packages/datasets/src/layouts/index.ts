import { anomaly } from './anomaly.js';
import { camvid } from './camvid.js';
import { folder } from './folder.js';
import type { Layout } from './layout.js';

/** Every layout that is read from a folder. */
export const FOLDER_LAYOUTS: Readonly<Record<string, Layout>> = {
  folder,
  camvid,
  anomaly,
};
