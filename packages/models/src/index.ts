export * from './browser.js';
export * from './storage/save.js';
