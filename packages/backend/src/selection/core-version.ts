import * as tf from '@tensorflow/tfjs-core';
import type { CoreCopy } from './catalog.js';
import { inputError } from './errors.js';

const REMEDY =
  'install version 4.22 of every @tensorflow/tfjs package, then check with `npm ls @tensorflow/tfjs-core`.';

/** All copies of tfjs-core share one engine, so two versions of it corrupt each other. */
export function checkCoreVersions(copies: readonly CoreCopy[]): void {
  const ours = tf.version_core;
  const [major, minor] = ours.split('.').map(Number);
  if (major !== 4 || minor < 22) {
    throw inputError(`@tensorflow/tfjs-core ${ours} is not supported: ${REMEDY}`);
  }
  const other = copies.find(({ version }) => version !== ours);
  if (other) {
    throw inputError(
      `Two versions of @tensorflow/tfjs-core are loaded, ${ours} and ${other.version} (${other.path}): ${REMEDY}`,
    );
  }
}
