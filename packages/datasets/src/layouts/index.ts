import { anomaly } from './anomaly.js';
import { bdd100k } from './bdd100k.js';
import { camvid } from './camvid.js';
import { cityscapes } from './cityscapes.js';
import { coco } from './coco.js';
import { folder } from './folder.js';
import { kitti } from './kitti.js';
import type { Layout } from './layout.js';
import { lostAndFound } from './lost-and-found.js';
import { roadAnomaly } from './road-anomaly.js';
import { vistas } from './vistas.js';
import { voc } from './voc.js';
import { wilddash } from './wilddash.js';

/** Every layout that is read from a folder. Where two fit, the earlier one is suggested. */
export const FOLDER_LAYOUTS: Readonly<Record<string, Layout>> = {
  camvid,
  cityscapes,
  vistas,
  wilddash,
  kitti,
  bdd100k,
  'lost-and-found': lostAndFound,
  anomaly,
  'road-anomaly': roadAnomaly,
  voc,
  coco,
  folder,
};
