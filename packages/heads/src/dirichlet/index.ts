export * from './ilvi.js';
