// Settings are explained once, in the manual's tables. Their API pages take the text from there.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Comment, type CommentDisplayPart, type DeclarationReflection } from 'typedoc';
import { DOCS } from '../paths.js';
import { isDocumented } from './project.js';

/** By type, the page and the first heading of the table of its fields. */
const TABLES = [
  { type: 'Settings', page: 'training.md', key: 'Setting' },
  { type: 'TrainOptions', page: 'training.md', key: 'Setting' },
  { type: 'TrainingConfig', page: 'training.md', key: 'Setting' },
  { type: 'RecipeOptions', page: 'recipes.md', key: 'Option' },
];

type Row = Partial<Record<string, string>>;

/** The rows of the table whose first heading is `key`, each with its cells by heading. */
function readTable(page: string, key: string): Row[] {
  const text = readFileSync(join(DOCS, page), 'utf8');
  const table = text.split('\n\n').find((block) => block.startsWith(`| ${key} `)) ?? '';
  const [headings, , ...rows] = table
    .split('\n')
    .map((line) => line.split(/(?<!\\)\|/).map((cell) => cell.trim()));
  return rows.map((cells) => Object.fromEntries(headings.map((name, at) => [name, cells[at]])));
}

function summaryOf({ Meaning, Recipe, Default }: Row, page: string): CommentDisplayPart[] {
  const text = [Meaning, Recipe && `For ${Recipe}`, Default && `Default: ${Default}`]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(' ')
    .replaceAll('](#', `](${page}#`)
    .replace(/\]\((?!https:)/g, '](../../../');
  return text
    .split(/(`[^`]*`)/)
    .map((part, at) => ({ kind: at % 2 ? 'code' : 'text', text: part }));
}

/** Comments the fields of those types that have no comment, and returns a line for each that has no row. */
export function describeFields(members: readonly DeclarationReflection[]): string[] {
  const gaps: string[] = [];
  for (const { type, page, key } of TABLES) {
    const rows = readTable(page, key);
    const fields = members.find(({ name }) => name === type)?.children ?? [];
    if (fields.length === 0)
      gaps.push(`No export ${type} has fields: see docs/tools/api/fields.ts.`);
    for (const field of fields.filter((one) => !isDocumented(one))) {
      const row = rows.find((cells) => cells[key] === `\`${field.name}\``);
      if (row) field.comment = new Comment(summaryOf(row, page));
      else gaps.push(`docs/${page} has no row for ${type}.${field.name}.`);
    }
  }
  return gaps;
}
