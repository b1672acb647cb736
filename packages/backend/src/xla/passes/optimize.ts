import { deduplicate, expandComposite, rewrite, type Graph } from '../../graph/index.js';
import type { Precision } from '../../runtime.js';
import { packStrides, pointwiseAsMatmul } from './convolutions.js';
import { fuseUnits } from './fuse.js';
import { gatherMaxPoolGrad } from './max-pool.js';
import { useBfloat16 } from './precision.js';
import { resampleByGathers } from './resample.js';

export interface Target {
  readonly precision: Precision;
  /** The multiprocessors of a GPU that runs our own kernels; absent on any other device. */
  readonly kernelCores?: number;
}

/** Rewrites a graph into the forms that XLA runs fastest, all of which have a StableHLO text. */
export function optimize(graph: Graph, { precision, kernelCores }: Target): Graph {
  if (precision === 'bfloat16') {
    if (kernelCores) graph = fuseUnits(graph, kernelCores);
    graph = useBfloat16(graph);
  }
  const rules = [packStrides, pointwiseAsMatmul, gatherMaxPoolGrad, resampleByGathers];
  return deduplicate(rewrite(graph, ...rules, expandComposite));
}
