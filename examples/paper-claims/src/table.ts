import type { Evaluation, Figures, ProtocolResult } from '@oodseg/train';
import type { Study, Table } from './design.js';

/** What a test gives. */
export type Result = Evaluation | ProtocolResult;

type ResultOf = (method: string, test: string) => Promise<Result | undefined>;

const percent = (share?: number | null): string => (share == null ? '–' : (100 * share).toFixed(1));
const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

/** `text` as Markdown that shows just that. */
export function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~]/g, '\\$&').replace(/\s+/g, ' ');
}

function cellOf(result: Result | undefined, figure: keyof Figures): string {
  if (!result) return 'not run';
  const value = 'protocol' in result ? result.ap.mean : result[figure];
  const interval = 'protocol' in result ? result.intervals.ap : result.intervals[figure];
  return percent(value) + (interval ? ` (${percent(interval.low)}–${percent(interval.high)})` : '');
}

async function tableOf(study: Study, table: Table, resultOf: ResultOf): Promise<string> {
  const { columns } = table;
  const header = columns.flatMap(({ title, published }) => (published ? [title, 'Paper'] : title));
  const lines = [line(['Method', ...header]), line(['---', ...header.map(() => '--:')])];
  const notes = new Set<string>();
  for (const [name, { title }] of Object.entries(study.methods)) {
    const cells = [title];
    for (const { test, figure, published } of columns) {
      const result = await resultOf(name, test);
      cells.push(cellOf(result, figure), ...(published ? [published[name] ?? '–'] : []));
      for (const note of result?.notes ?? []) notes.add(`- ${plain(note)}`);
    }
    lines.push(line(cells));
  }
  const parts = [`## ${table.title}`, lines.join('\n'), table.remark, [...notes].join('\n')];
  return parts.filter(Boolean).join('\n\n');
}

/** The study's tables, and the settings behind them. */
export async function markdownOf(study: Study, resultOf: ResultOf): Promise<string> {
  const { title, budget, tests, tables } = study;
  const parts = [
    `# ${title}`,
    'In per cent, with 95% bootstrap intervals over the test images. Each method was trained ' +
      'once, so the intervals leave out how much a run depends on its seed.',
    ...(await Promise.all(tables.map((table) => tableOf(study, table, resultOf)))),
    '## Budget and tests',
    Object.entries({ budget, ...tests })
      .map(([name, settings]) => `    ${name}: ${JSON.stringify(settings)}`)
      .join('\n'),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** One figure of each method, from rows of published figures. */
export function columnOf(rows: Record<string, string[]>, at: number): Record<string, string> {
  return Object.fromEntries(Object.entries(rows).map(([method, row]) => [method, row[at]]));
}
