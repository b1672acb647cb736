// The script of the page that pretrained.test.ts serves.
import { createPretrainedPredictor } from '@oodseg/pretrained';

Object.assign(globalThis, { createPretrainedPredictor });
