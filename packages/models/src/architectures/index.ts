import type { Architecture } from './architecture.js';
import { ladder } from './ladder.js';

export type { Architecture } from './architecture.js';

/** The architectures by name. */
export const ARCHITECTURES: Readonly<Record<string, Architecture>> = { ladder };
