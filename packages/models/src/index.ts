export * from './browser.js';
export * from './storage/save.js';
export { exportLayers, exportOnnx, type ExportOptions } from './export/save.js';
