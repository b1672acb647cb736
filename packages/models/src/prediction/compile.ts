// Puts together the programs that a score runner's options call for.
import * as tf from '@tensorflow/tfjs-core';
import type { JitOptions } from '@oodseg/backend';
import type { Model } from '../model.js';
import { RECIPES } from '../recipes/index.js';
import { averagedProgram, isPlain, viewsOf } from './averaged-program.js';
import type { Statistics } from './calibration.js';
import { MARGIN, withMargin } from './margin.js';
import type { WantedHeads } from './object-outputs.js';
import { odinProgram } from './odin-program.js';
import { plainProgram, type PlainScore } from './plain-program.js';
import type { Detail, Program } from './program.js';
import { sampledProgram, type SamplingOptions } from './sampled-program.js';
import { dropoutSampler, latentSampler } from './samplers.js';
import { SCORES } from './scores.js';
import type { ViewOptions } from './view-options.js';

/** Options of `createScoreRunner`. */
export interface ScoreRunnerOptions extends SamplingOptions, ViewOptions, JitOptions {
  readonly scores: readonly string[];
  readonly confidence?: boolean;
  /** They cannot be had in tiles, so an image may have at most 4096 pixels a side. */
  readonly features?: boolean;
  /** Also gives what `instancesOf` needs. */
  readonly instances?: boolean;
  readonly depth?: boolean;
  /** By score, in place of the model's calibration. */
  readonly statistics?: Readonly<Partial<Record<string, Statistics>>>;
}

/** What a program depends on besides the model and the options. */
export interface Needs {
  readonly heads: WantedHeads;
  /** Of each score that needs any. */
  readonly statistics: readonly (Statistics | undefined)[];
  readonly isTiled: boolean;
}

/** The scores of all `programs`. Of any other output, the first program's. */
function together(programs: readonly Program[]): Program {
  const [first, ...others] = programs;
  return {
    async run(image, shape) {
      const merged = await first.run(image, shape);
      try {
        for (const program of others) {
          const { scores, ...outputs } = await program.run(image, shape);
          Object.assign(merged.scores, scores);
          for (const [name, value] of Object.entries(outputs)) {
            if (name in merged) tf.dispose(value);
            else Object.assign(merged, { [name]: value });
          }
        }
        return merged;
      } catch (error) {
        tf.dispose(merged);
        throw error;
      }
    },
    dispose: () => programs.forEach((program) => program.dispose()),
  };
}

/** Those of the scores that one plain run gives. */
function plainScores({ scores }: ScoreRunnerOptions, { statistics }: Needs): PlainScore[] {
  return scores.flatMap((name, at) => {
    const { compute } = SCORES[name];
    return typeof compute === 'string' ? [] : { name, compute, statistics: statistics[at] ?? {} };
  });
}

function oneView(model: Model, options: ScoreRunnerOptions, needs: Needs, detail: Detail): Program {
  const { scores, features = false } = options;
  const { heads } = needs;
  const plain = plainScores(options, needs);
  const others = scores.flatMap((name) => {
    const { compute } = SCORES[name];
    if (compute === 'odin') return odinProgram(model, name, detail, options);
    if (compute === 'latent') return sampledProgram(latentSampler(model, name, detail), options);
    return compute === 'dropout'
      ? sampledProgram(dropoutSampler(model, name, detail), options)
      : [];
  });
  if (others.length === 0 || plain.length > 0 || features) {
    const wanted = { ...heads, confidence: detail, features };
    return together([plainProgram(model, plain, wanted, options), ...others]);
  }
  if (!heads.instances && !heads.depth) return together(others);
  const wanted = { ...heads, confidence: false, features };
  return together([...others, plainProgram(model, [], wanted, options)]);
}

/** The program that gives all that `options` ask of an image or a tile. */
export function compile(model: Model, options: ScoreRunnerOptions, needs: Needs): Program {
  const { heads, isTiled } = needs;
  // Entropy takes a softmax at full size, so other models' instances have it only on request.
  const isUncertaintyModel = heads.instances || RECIPES[model.spec.recipe].belief !== undefined;
  const confidence = Boolean(options.confidence || (options.instances && isUncertaintyModel));
  const views = viewsOf(options);
  if (views.every(isPlain)) {
    if (!isTiled) return oneView(model, options, needs, confidence);
    const plain = plainScores(options, needs);
    // In one program, the probabilities of all classes need not be handed from one to the next.
    if (plain.length === options.scores.length) {
      const wanted = { ...heads, confidence, features: false };
      return withMargin(plainProgram(model, [...plain, MARGIN], wanted, options));
    }
  }

  const bareNeeds = { ...needs, heads: { instances: false, depth: false } };
  const bare = oneView(model, { ...options, features: false }, bareNeeds, 'probabilities');
  const hasHeads = heads.instances || heads.depth || options.features;
  const full = hasHeads ? oneView(model, options, needs, 'probabilities') : undefined;
  return averagedProgram({ bare, full }, views, { confidence, margin: isTiled });
}
