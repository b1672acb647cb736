import * as tf from '@tensorflow/tfjs-core';
import { byAnchor, pyramidAnchors, runOnRegions, selectProposals } from '@oodseg/heads';
import { anchorTargets, firstSampled, maskTargets, regionTargets } from '@oodseg/losses';
import { maskLoss, objectnessLoss, proposalLoss } from '@oodseg/losses';
import { positiveLimit, REGION_SAMPLING, regionBoxLoss, regionClassLoss } from '@oodseg/losses';
import type { TrueObjects } from '@oodseg/losses';
import { PAPER_DETECTOR, type ModelOutputs } from '@oodseg/models';
import { seedFor } from '@oodseg/ops';
import { outputOf, targetOf } from './objective.js';
import type { LossTerm, StepContext, TaskTerms } from './objective.js';

const TERMS = ['objectness', 'proposal', 'regionClass', 'regionBox', 'mask'] as const;

/** What `boxTargets` gives, stacked. */
type Truth = Required<TrueObjects> & { readonly objectMap: tf.Tensor3D };

function truthOf(context: StepContext): Truth {
  return { ...context.targets, boxes: targetOf(context, 'boxes', 'boxTargets') } as Truth;
}

/** The stages share anchors, proposals and samples, so all five losses are made together. */
function instanceLosses(
  outputs: ModelOutputs,
  context: StepContext,
): Record<(typeof TERMS)[number], tf.Scalar> {
  const { model, size, seed, momentum, freezeBatchNorm } = context;
  const { detector = PAPER_DETECTOR } = model.spec;
  const truth = truthOf(context);
  const pyramid = outputOf(outputs, 'pyramid');
  const objectness = outputOf(outputs, 'objectness');
  const proposalDeltas = outputOf(outputs, 'proposalDeltas');

  const anchors = pyramidAnchors(pyramid, detector);
  const ofAnchors = anchorTargets(anchors, truth, { seed: seedFor(seed, 'anchors') });
  const choice = { size, count: detector.trainingProposals };
  const proposals = selectProposals({ objectness, proposalDeltas }, anchors, choice);
  const sampling = { ...REGION_SAMPLING, count: detector.regions, seed: seedFor(seed, 'regions') };
  const regions = regionTargets(proposals, truth, sampling);
  const [classLogits, deltas] = runOnRegions(model.parts.box, pyramid, regions.boxes);

  const positives = firstSampled(regions, positiveLimit(sampling));
  const regionWeights = tf.reshape<tf.Rank.R1>(positives.positive, [-1]);
  const call = { training: !freezeBatchNorm, momentum, regionWeights };
  const [maskLogits] = runOnRegions(model.parts.mask, pyramid, positives.boxes, call);
  return {
    objectness: objectnessLoss(byAnchor(objectness), ofAnchors),
    proposal: proposalLoss(byAnchor(proposalDeltas), ofAnchors),
    regionClass: regionClassLoss(classLogits as tf.Tensor3D, regions),
    regionBox: regionBoxLoss(deltas as tf.Tensor4D, regions),
    mask: maskLoss(maskLogits, maskTargets(truth.objectMap, positives), positives),
  };
}

/** The five losses of Mask R-CNN (He et al. 2017), equally weighted. */
export const fpnMaskRcnnTerms: TaskTerms = () => {
  const termOf = (name: (typeof TERMS)[number]): LossTerm => ({
    weight: 1,
    compute: (_outputs, _labels, _state, context) => context.once(instanceLosses)[name],
  });
  return Object.fromEntries(TERMS.map((name) => [name, termOf(name)]));
};
