// Class lists from a file, and those of CamVid and Pascal VOC
import { CAMVID_CLASSES, readClassList, VOC_CLASSES } from '@oodseg/datasets';
import { writeFileAtomic } from '@oodseg/io';

await writeFileAtomic('classes.txt', 'road\nsky\ncrop\n');
console.log(await readClassList('classes.txt'));
console.log(CAMVID_CLASSES.length, VOC_CLASSES.length); // 11, 21
