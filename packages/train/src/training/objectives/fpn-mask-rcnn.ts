// PLACEHOLDER
import type { TaskTerms } from './objective.js';

export const fpnMaskRcnnTerms: TaskTerms = () => ({});
