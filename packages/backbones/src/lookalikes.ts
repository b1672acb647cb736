import { InputError } from '@oodseg/core';
import { readJson, type NamedArrays } from '@oodseg/io';
import { z } from 'zod';
import type { Backbone } from './backbone.js';

const channelValues = z.array(z.number()).optional();
const CONFIG = z.object({
  architecture: z.string(),
  pretrained_cfg: z.object({ mean: channelValues, std: channelValues }).optional(),
});

/** The `config.json` beside `path`, unless there is none or it is about something else. */
async function configBeside(
  path: string,
  hubRepo = '',
): Promise<z.infer<typeof CONFIG> | undefined> {
  const configPath = path.replace(/[^/\\]*$/, 'config.json');
  const config = await readJson(configPath, CONFIG).catch(() => undefined);
  return hubRepo.includes(`/${config?.architecture.replace(/^tf_/, '')}.`) ? config : undefined;
}

/**
 * Refuses a checkpoint whose tensors fit but were trained for another computation: timm's `tf_`
 * ports, which pad differently and have another epsilon, and tags that normalise images otherwise.
 * The `config.json` that timm saves beside a checkpoint tells both. Without it, a port is still
 * known by batch norms that have never counted a batch.
 */
export async function refuseLookalike(
  { name, definition, normalization }: Backbone,
  tensors: NamedArrays,
  path: string,
): Promise<void> {
  const config = await configBeside(path, definition.hubRepo);
  const refuse = (fault: string, otherwise = ''): InputError =>
    new InputError(
      `${path} would give wrong features in ${name}: ${fault}. ` +
        `Give weights like those of ${definition.hubRepo}${otherwise}.`,
    );
  if (!config) {
    if (tensors.get('bn1.num_batches_tracked')?.data[0] !== 0) return;
    throw refuse(
      "it has counted no batches, like timm's tf_ models, which pad as TensorFlow does",
      ", or if it is no tf_ model, put timm's config.json for it beside it",
    );
  }
  if (config.architecture.startsWith('tf_')) {
    throw refuse('its config.json names a tf_ model, which pads as TensorFlow does');
  }
  for (const statistic of ['mean', 'std'] as const) {
    const [ours, theirs] = [normalization[statistic], config.pretrained_cfg?.[statistic]];
    if (theirs?.some((value, at) => Math.abs(value - ours[at]) > 1e-3)) {
      throw refuse(`its config.json has the image ${statistic} [${theirs}] instead of [${ours}]`);
    }
  }
}
