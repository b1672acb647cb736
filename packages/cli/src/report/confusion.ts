import type { Evaluation } from '@oodseg/train';
import { percent } from '../figures.js';
import { html, type Markup } from './html.js';
import { counted } from './run.js';

/** The table grows with the square of this. */
const MAX_CLASSES = 32;

const total = (counts: readonly number[]): number => counts.reduce((sum, one) => sum + one, 0);

function cell(pixels: number, rowTotal: number, isDiagonal: boolean): Markup {
  const share = pixels / rowTotal;
  if (!(share >= 0.005)) return html`<td></td>`;
  // The root keeps small confusions visible.
  const shade = `rgb(${isDiagonal ? '59 120 220' : '224 112 26'} / ${(0.7 * Math.sqrt(share)).toFixed(2)})`;
  const detail = `${percent(share)}%, ${counted(pixels, 'pixel')}`;
  return html`<td style="background: ${shade}" title="${detail}">${Math.round(100 * share)}</td>`;
}

/** What each true class was taken for, in per cent of its pixels. Nothing if classes are not scored. */
export function confusionTable({ confusion, classes }: Evaluation): Markup | undefined {
  if (!confusion) return undefined;
  const rows = confusion.map((row) => row.map((pixels) => pixels ?? 0));
  const present = classes
    .map(({ name }, label) => {
      const truePixels = total(rows[label]);
      return { name, label, truePixels, pixels: truePixels + total(rows.map((row) => row[label])) };
    })
    .filter(({ pixels }) => pixels > 0);
  const largest = present.toSorted((a, b) => b.pixels - a.pixels).slice(0, MAX_CLASSES);
  const shown = present.filter((one) => largest.includes(one));
  const body = shown
    .filter(({ truePixels }) => truePixels > 0)
    .map(
      ({ name, label: truth, truePixels }) =>
        html`<tr>
          <th scope="row" title="${name}"><span>${name}</span></th>
          ${shown.map(({ label }) => cell(rows[truth][label], truePixels, label === truth))}
        </tr>`,
    );
  const cut =
    shown.length < present.length
      ? `These are the ${shown.length} largest of ${present.length} classes.`
      : '';
  return html`<p class="muted">
      Each row is a true class: the per cent of its pixels that were taken for each column's class.
      ${cut}
    </p>
    <div class="wide">
      <table class="confusion">
        <thead>
          <tr>
            <td></td>
            ${shown.map(({ name }) => html`<th scope="col" title="${name}"><span>${name}</span></th>`)}
          </tr>
        </thead>
        <tbody>
          ${body}
        </tbody>
      </table>
    </div>`;
}
