// PLACEHOLDER
import type { Architecture } from './architecture.js';
import { ladder } from './ladder.js';

export const fpnMaskRcnn: Architecture = { ...ladder, width: 256, findsObjects: true };
