// Classes, outlier scores and unknown objects, with no training
import { Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { createPretrainedPredictor } from '@oodseg/pretrained';

const { image } = generateScene({ random: new Random(1), unknowns: true });

const predictor = await createPretrainedPredictor();
const { classes, outlier, instances } = await predictor.predict(image); // Or 'street.jpg'
console.log(predictor.model.spec.classes[classes.data[0]].name, outlier.data[0], instances?.length);
predictor.dispose();
