// Pack a model into one small file for shipping
import { useBackend } from '@oodseg/backend';
import { SCENE_CLASSES } from '@oodseg/datasets';
import { writeFileAtomic } from '@oodseg/io';
import { createModel, loadPackedModel, loadPackedSpec, modelSpec, packModel } from '@oodseg/models';

await useBackend();
const model = await createModel(modelSpec({ classes: SCENE_CLASSES, backbone: 'tiny' }));
await writeFileAtomic('shipped.safetensors', await packModel(model));

console.log((await loadPackedSpec('shipped.safetensors')).backbone); // tiny
const shipped = await loadPackedModel('shipped.safetensors');
console.log(shipped.variables().size === model.variables().size); // true
