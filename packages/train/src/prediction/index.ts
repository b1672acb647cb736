export * from './predict-files.js';
