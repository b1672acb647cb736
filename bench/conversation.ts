import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** A process that answers each line with a line. */
export interface Conversation {
  /** What it printed once it was ready. */
  readonly greeting: string;
  ask(line: string): Promise<string>;
  end(): Promise<unknown>;
}

export async function converse(words: readonly string[], cwd?: string): Promise<Conversation> {
  const child = spawn(words[0], words.slice(1), { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function nextLine(): Promise<string> {
    const { value, done } = await lines.next();
    if (done) throw new Error(`\`${words.join(' ')}\` failed: see its output above.`);
    return value;
  }
  return {
    greeting: await nextLine(),
    ask(line) {
      child.stdin.write(`${line}\n`);
      return nextLine();
    },
    end() {
      child.stdin.end();
      return ended;
    },
  };
}
