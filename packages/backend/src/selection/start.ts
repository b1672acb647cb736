import * as tf from '@tensorflow/tfjs-core';
import { silence } from '../cpu.js';
import { RecordingBackend } from '../recorder/recording-backend.js';
import type { Candidate, KnownBackend } from './catalog.js';
import { checkCoreVersions } from './core-version.js';
import { firstLine } from './errors.js';
import { PLATFORM } from './platform.js';

const KNOWN = new Map<string, KnownBackend>(Object.entries(PLATFORM.backends));

/** Ours and tfjs's, then those that the user registered. */
export function backendNames(): string[] {
  return [...new Set([...KNOWN.keys(), ...tf.engine().backendNames()])];
}

/** One line for people about a backend that has started. */
export function describe(name: string, backend: tf.KernelBackend): string {
  if (backend instanceof RecordingBackend) return backend.runtime.description;
  return KNOWN.get(name)?.describe?.(backend) ?? 'Registered by this program';
}

async function create(name: string): Promise<tf.KernelBackend> {
  try {
    return await tf.findBackendFactory(name)();
  } catch (cause) {
    const remedy = KNOWN.get(name)?.remedy;
    if (!remedy) throw cause;
    throw new Error(`${firstLine(cause).replace(/\.$/, '')}: ${remedy}.`, { cause });
  }
}

/**
 * Starts a backend without making it the active one. `tf.setBackend` would log a failure in place
 * of throwing it, and leave no backend active.
 */
export async function start(name: string): Promise<tf.KernelBackend> {
  const engine = tf.engine();
  const previous = tf.getBackend();
  await KNOWN.get(name)?.load();
  // tfjs-node makes itself active as it loads.
  if (previous && tf.getBackend() !== previous) await tf.setBackend(previous);
  checkCoreVersions(PLATFORM.loadedCores());
  engine.registry[name] ??= await create(name);
  return name === 'cpu' ? silence(engine.registry[name]) : engine.registry[name];
}

async function suits({ name, isWorthLoading, isFast }: Candidate): Promise<boolean> {
  try {
    if (isWorthLoading && !(await isWorthLoading())) return false;
    const backend = await start(name);
    return isFast?.(backend) ?? true;
  } catch {
    return false;
  }
}

/** The name of the fastest backend that starts here. */
export async function fastest(): Promise<string> {
  for (const candidate of PLATFORM.candidates) if (await suits(candidate)) return candidate.name;
  return 'cpu';
}
