// A shared host's speed drifts by a quarter within a minute. Sides that take turns drift together.
import { converse } from './conversation.js';
import { median, peerCommand, ROOT, time } from './harness.js';

const ROUNDS = 7;

/** Does its work a few times, and gives the median in milliseconds. */
export type Turn = () => Promise<number>;

/** A turn of `repeats` timed calls, after one that brings the work back into the caches. */
export function turnOf(work: () => unknown, repeats: number): Turn {
  return () => time(work, { repeats });
}

/** Each side's median over rounds in which all have a turn. */
export async function takeTurns(
  sides: Readonly<Record<string, Turn>>,
  rounds = ROUNDS,
): Promise<Record<string, number>> {
  const entries = Object.entries(sides);
  const times = entries.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, [, turn]] of entries.entries()) times[at].push(await turn());
  }
  return Object.fromEntries(entries.map(([name], at) => [name, median(times[at])]));
}

/** What {@link race} gives. */
export interface Race {
  readonly ours: Record<string, number>;
  readonly peers: Record<string, number>;
  /** Of a peer that trains. */
  readonly firstLoss: number;
}

/** Times our turns against the forms of a peer that calls `take_turns`, in `python -m reference.PEER`. */
export async function race(
  turns: Readonly<Record<string, Turn>>,
  [module, ...args]: readonly string[],
  repeats: number,
): Promise<Race> {
  const peer = await converse(peerCommand(module, ...args), ROOT);
  try {
    const { forms, firstLoss } = JSON.parse(peer.greeting) as {
      forms: string[];
      firstLoss: number;
    };
    const theirs = forms.map((form): [string, Turn] => [
      form,
      async () => Number(await peer.ask(JSON.stringify([form, repeats]))),
    ]);
    const times = await takeTurns({ ...turns, ...Object.fromEntries(theirs) });
    const only = (names: string[]): Race['ours'] =>
      Object.fromEntries(names.map((name) => [name, times[name]]));
    return { ours: only(Object.keys(turns)), peers: only(forms), firstLoss };
  } finally {
    await peer.end();
  }
}

/** One of our sides of a race, with its first result. */
export interface Side<First> {
  readonly first: First;
  readonly turn: Turn;
  dispose(): void;
}
