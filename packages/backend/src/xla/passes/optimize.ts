import {
  deduplicate,
  expandComposite,
  rewrite,
  trainsConvolutions,
  type Graph,
} from '../../graph/index.js';
import type { CompileOptions } from '../../runtime.js';
import { packStrides, pointwiseAsMatmul } from './convolutions.js';
import { dissolveFlatVectors } from './flat-vectors.js';
import { fuseUnits } from './fuse.js';
import { gatherMaxPoolGrad } from './max-pool.js';
import { fusePixels } from './pixels.js';
import { useBfloat16 } from './precision.js';
import { isolateReductions } from './reductions.js';
import { resampleByTaps } from './resample.js';
import { shareLaunches } from './share-launches.js';
import { fuseVectors } from './vectors.js';

/** An NVIDIA GPU on which to run our own kernels. */
export interface Gpu {
  /** Such as 8.6. */
  readonly capability: number;
  readonly cores: number;
}

/** The first with XLA's Triton. */
const AMPERE = 8;
/** The convolution kernels' tiles are sized for its registers and shared memory. */
const HOPPER = 9;

/** What to compile for. */
export interface Target extends CompileOptions {
  readonly gpu?: Gpu;
}

/** Rewrites a graph into the forms that XLA runs fastest, all of which have a StableHLO text. */
export function optimize(graph: Graph, { precision, updates, gpu }: Target): Graph {
  const isNarrow = precision === 'bfloat16';
  const hasTriton = gpu !== undefined && gpu.capability >= AMPERE;
  const trains = updates.size > 0 || trainsConvolutions(graph.outputs);
  if (hasTriton) graph = fusePixels(dissolveFlatVectors(graph));
  if (isNarrow && gpu?.capability === HOPPER) graph = fuseUnits(graph, gpu.cores);
  if (isNarrow) graph = useBfloat16(graph);
  const rules = [packStrides, pointwiseAsMatmul, gatherMaxPoolGrad, resampleByTaps];
  graph = deduplicate(rewrite(graph, ...rules, expandComposite));
  if (hasTriton && trains) graph = shareLaunches(deduplicate(fuseVectors(graph, updates)));
  return isolateReductions(graph);
}
