import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.js';

/** A fenced block of a Markdown file. */
export interface Block {
  readonly file: string;
  /** Of its first line of code, counted from 1. */
  readonly line: number;
  readonly language: string;
  readonly code: string;
  /** Whether `<!-- not run: REASON -->` stands before it. */
  readonly isExcused: boolean;
}

const FENCE = /^(<!-- not run: .+ -->\s+)? *```(\w*)\n([^]*?)^ *```$/gm;

/** The fenced blocks of a Markdown file. */
export function blocksOf(file: string): Block[] {
  const text = readFileSync(join(ROOT, file), 'utf8');
  return [...text.matchAll(FENCE)].map(({ 0: whole, 1: excuse, 2: language, 3: code, index }) => {
    const line = text.slice(0, index + whole.lastIndexOf(code)).split('\n').length;
    return { file, line, language, code, isExcused: excuse !== undefined };
  });
}
