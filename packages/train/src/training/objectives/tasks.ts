import { ARCHITECTURES, type ModelSpec } from '@oodseg/models';
import { depthTerms } from './depth.js';
import { fpnMaskRcnnTerms } from './fpn-mask-rcnn.js';
import type { LossTerm, Objective, TaskTerms } from './objective.js';
import { panopticDeeplabTerms } from './panoptic-deeplab.js';

const INSTANCE_TERMS: Readonly<Record<string, TaskTerms>> = {
  'panoptic-deeplab': panopticDeeplabTerms,
  'fpn-mask-rcnn': fpnMaskRcnnTerms,
};

const AUXILIARY_TERMS = ['auxiliary', 'outlierAuxiliary'];

/** The terms of a recipe that an architecture has the heads for. */
export function recipeTerms(
  { terms }: Objective,
  { architecture }: Pick<ModelSpec, 'architecture'>,
): Objective['terms'] {
  if (!ARCHITECTURES[architecture].isSingleScale) return terms;
  return Object.fromEntries(
    Object.entries(terms).filter(([name]) => !AUXILIARY_TERMS.includes(name)),
  );
}

/** The terms of a model's instance and depth heads. They join those of any recipe. */
export function taskTerms({
  architecture,
  tasks,
}: Pick<ModelSpec, 'architecture' | 'tasks'>): Record<string, LossTerm> {
  return {
    ...(tasks?.instances && INSTANCE_TERMS[architecture](tasks)),
    ...(tasks?.depth && depthTerms(tasks)),
  };
}
