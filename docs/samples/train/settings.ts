// Read a config file, and change it as flags would
import { writeFileAtomic } from '@oodseg/io';
import { overrideSettings, readSettings, RESUMABLE_SETTINGS } from '@oodseg/train';

await writeFileAtomic('config.json', '{ "backbone": "resnet34", "steps": 4000 }');

const settings = overrideSettings(await readSettings('config.json'), { epochs: 10 });
console.log(settings.backbone, settings.epochs, settings.steps); // resnet34, 10, undefined
console.log('These may also change when a run resumes:', RESUMABLE_SETTINGS);
