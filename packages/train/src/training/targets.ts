// Runs in the threads that make batches, so it loads no TensorFlow.js.
import type { Sample } from '@oodseg/core';
import { boxTargets, centreTargets, depthTargets, type Targets } from '@oodseg/data-pasting';

/** Names the targets that a run needs besides labels. It is plain data, for a worker. */
export interface TargetSpec {
  /** The architecture whose instance head is trained, if one is. */
  readonly instances?: string;
  readonly depth: boolean;
  /** The labels of the classes that come as objects. */
  readonly things: number[];
  readonly maxInstances?: number;
}

const INSTANCE_TARGETS: Readonly<Record<string, (crop: Sample, spec: TargetSpec) => Targets>> = {
  'panoptic-deeplab': centreTargets,
  'fpn-mask-rcnn': boxTargets,
};

/** What makes the targets of one crop. Undefined for a run that needs none. */
export function targetMaker(spec: TargetSpec): ((crop: Sample) => Targets) | undefined {
  if (!spec.instances && !spec.depth) return undefined;
  return (crop) => ({
    ...(spec.instances && INSTANCE_TARGETS[spec.instances](crop, spec)),
    ...(spec.depth && depthTargets(crop, spec)),
  });
}
