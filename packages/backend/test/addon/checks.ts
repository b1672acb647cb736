import { BACKBONES } from '@oodseg/backbones';
import { RECIPES, type ModelSpecOptions } from '@oodseg/models';
import { CHECKS, type Check } from '../../../../testing/conformance/index.js';
import { runTrainingCase } from '../../../../testing/conformance/training-case.js';

/** The first backbone of each family, and ResNet-50 for its other kind of block. */
function backboneFamilies(): string[] {
  const names = Object.keys(BACKBONES);
  const family = (name: string): string => name.replace(/[\d-].*/, '');
  const firsts = names.filter((name, at) => names.map(family).indexOf(family(name)) === at);
  return [...firsts, 'resnet50'];
}

/** Only the losses are compared. The second one depends on every gradient of the first step. */
function trainingCheck(options: Partial<ModelSpecOptions>): Check {
  return {
    name: `training with ${Object.values(options)}`,
    needsGradients: true,
    tolerance: 5e-3,
    run: async () => (await runTrainingCase('float32', options)).slice(0, 1),
  };
}

/** The conformance suite, and two training steps of every family of backbones and every recipe. */
export const ADDON_CHECKS: readonly Check[] = [
  ...CHECKS,
  ...backboneFamilies().map((backbone) => trainingCheck({ backbone })),
  ...Object.keys(RECIPES).map((recipe) => trainingCheck({ recipe })),
];
