import * as tf from '@tensorflow/tfjs-core';
import { thingLabels } from '@oodseg/core';
import { boxHead, maskHead, regionProposalNetwork, twoWayFpn } from '@oodseg/heads';
import { pyramidAnchors, pyramidDepthHead, pyramidSemanticHead } from '@oodseg/heads';
import { detectionMasks, PYRAMID_STRIDES, runOnRegions } from '@oodseg/heads';
import { selectDetections, selectProposals } from '@oodseg/heads';
import type { Architecture } from './architecture.js';
import { PAPER_DETECTOR } from './detector-options.js';

/**
 * The second architecture of Hammam et al. 2023, after EfficientPS (Mohan and Valada 2021): a
 * two-way feature pyramid under a semantic head and, if the spec's `tasks` say so, a depth head and
 * Mask R-CNN (He et al. 2017).
 */
export const fpnMaskRcnn: Architecture = {
  width: 256,
  findsObjects: true,
  detector: PAPER_DETECTOR,

  decode(maps, spec, weights) {
    const { width, tasks } = spec;
    const options = { ...weights, width };
    const pyramid = twoWayFpn(maps, options);
    const ofRegions = { ...options, thingCount: thingLabels(spec.classes).length };
    return {
      ...pyramidSemanticHead(pyramid, { ...options, dropout: spec.recipeOptions?.dropout }),
      outputs: {
        ...(tasks?.instances && { pyramid, ...regionProposalNetwork(pyramid, options) }),
        ...(tasks?.depth && {
          depth: pyramidDepthHead(pyramid, { ...options, unit: tasks.depth }),
        }),
      },
      ...(tasks?.instances && { parts: { box: boxHead(ofRegions), mask: maskHead(ofRegions) } }),
    };
  },

  detect({ spec, parts }, { pyramid = [], objectness = [], proposalDeltas = [] }, size) {
    const { detector = PAPER_DETECTOR } = spec;
    return tf.tidy(() => {
      const anchors = pyramidAnchors(pyramid, detector);
      const choice = { size, count: detector.proposals };
      const proposals = selectProposals({ objectness, proposalDeltas }, anchors, choice);
      const [logits, deltas] = runOnRegions(parts.box, pyramid, proposals.boxes);
      const found = selectDetections(proposals, logits, deltas, { ...detector, size });
      const classes = tf.squeeze(found.classes, [0]);
      return {
        boxes: tf.squeeze(found.boxes, [0]),
        scores: tf.squeeze(found.scores, [0]),
        labels: tf.gather(tf.tensor1d(thingLabels(spec.classes), 'int32'), classes),
        classes,
        ...Object.fromEntries(pyramid.map((map, level) => [`level${level}`, tf.clone(map)])),
      };
    });
  },

  masks({ parts }, detected, count) {
    return tf.tidy(() => {
      const pyramid = PYRAMID_STRIDES.map((_, level) => detected[`level${level}`] as tf.Tensor4D);
      const boxes = tf.expandDims<tf.Tensor3D>(tf.slice(detected.boxes, 0, count));
      const classes = tf.expandDims<tf.Tensor2D>(tf.slice(detected.classes, 0, count));
      return tf.squeeze(detectionMasks(parts.mask, pyramid, { boxes, classes }), [0]);
    });
  },
};
