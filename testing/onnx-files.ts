import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { RgbImage } from '@oodseg/core';
import { encodeNpy, readNpy } from '@oodseg/io';

/** What Python found in an ONNX file that passed its checker, and what the file computed. */
export interface OnnxReport {
  input: { name: string; type: string; shape: number[] };
  outputs: Record<string, number[]>;
  domains: string[];
  operators: Record<string, number>;
  metadata: Record<string, unknown>;
  /** Of int8 weights. 255 times this must fit the 16 bits in which AVX2 adds two products. */
  largestPair: number;
  values: Record<string, Float32Array>;
}

/** Runs each `NAME.onnx` in `dir` on the image of that name, in Python's onnxruntime. */
export async function runOnnxFiles(
  python: string,
  dir: string,
  images: Record<string, RgbImage>,
): Promise<Record<string, OnnxReport>> {
  for (const [name, { width, height, data }] of Object.entries(images)) {
    await writeFile(
      join(dir, `${name}.npy`),
      encodeNpy(Float32Array.from(data), [1, height, width, 3]),
    );
  }
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const { stdout } = await promisify(execFile)(python, ['-m', 'reference.run_onnx', dir], { cwd });
  const reports = JSON.parse(stdout) as Record<string, OnnxReport>;
  for (const [name, report] of Object.entries(reports)) {
    report.values = {};
    for (const output of Object.keys(report.outputs)) {
      report.values[output] = (await readNpy(join(dir, `${name}.${output}.npy`))).data;
    }
  }
  return reports;
}

/** The share of places at which two maps are equal. */
export function agreement(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return Array.from(a).filter((value, at) => value === b[at]).length / Math.max(a.length, b.length);
}
