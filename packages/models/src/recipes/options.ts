import { z } from 'zod';

/** What valid {@link RecipeOptions} are. */
export const recipeOptionsSchema = z
  .strictObject({
    /** `two-head`: the outlier head gets auxiliary heads and an auxiliary loss of its own. */
    outlierAux: z.boolean(),
    /** `mc-dropout`: the share of values that are zeroed. */
    dropout: z.number().gt(0).lt(1),
    /** `confidence`: the value that the confidence loss is steered towards. */
    confidenceBudget: z.number().positive(),
    /** `energy-margin`: the energy that inliers should stay below. */
    inlierMargin: z.number(),
    /** `energy-margin`: the energy that outliers should stay above. */
    outlierMargin: z.number(),
    /** `dirichlet`, `prior`, `evidential`, `c-way`: the backbone's last map passes a Gaussian layer. */
    ilvi: z.boolean(),
    /** `dirichlet`: the paper's loss as it is printed, or one that has a minimum. */
    mode: z.enum(['bounded', 'literal']),
    /** `dirichlet`, `prior`: the share of the steps in which cross-entropy leads. */
    crossEntropyWarmup: z.number().min(0).max(1),
  })
  .partial();

/**
 * The settings of single recipes. Each recipe's `options` says which it takes.
 * @interface
 */
export type RecipeOptions = Readonly<z.infer<typeof recipeOptionsSchema>>;
