// Also the entry `@oodseg/train/ranks`. Nothing that it imports may load TensorFlow.js.
export * from './join.js';
export * from './ranks.js';
