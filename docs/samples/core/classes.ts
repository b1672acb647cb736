// Class lists: your own, and that of Cityscapes
import { CITYSCAPES_CLASSES, classesFromNames, MAX_CLASSES, thingLabels } from '@oodseg/core';

const classes = classesFromNames(['road', 'sky', 'crop']);
console.log(classes[0].color); // [128, 64, 128], as in Cityscapes
console.log(`${classes.length} of at most ${MAX_CLASSES} classes`);

const things = thingLabels(CITYSCAPES_CLASSES);
console.log(things.map((label) => CITYSCAPES_CLASSES[label].name)); // person, rider, car, …
