export { SCENE_CLASSES } from './classes.js';
export { generateNegative, sceneNegatives } from './negatives.js';
export { generateScene, SCENE_SIZE, type SceneOptions } from './scene.js';
