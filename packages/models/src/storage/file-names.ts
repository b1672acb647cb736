/** The spec's file in a model's folder. */
export const SPEC_FILE = 'model.json';
/** The weights' file in a model's folder. */
export const WEIGHTS_FILE = 'weights.safetensors';

/** Whether `path` names a file from `packModel`, and not a model's folder. */
export function isPackedFile(path: string): boolean {
  return path.endsWith('.safetensors');
}
