// List the backbones without building any
import { BACKBONES } from '@oodseg/backbones';

for (const [name, { channels, strides, hubRepo }] of Object.entries(BACKBONES)) {
  console.log(name, channels, strides, hubRepo ?? 'no pretrained weights');
}
