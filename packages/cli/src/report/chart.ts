import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { html, Markup } from './html.js';

/** One for each run of a comparison. Colour-blind readers tell the first few apart too. */
export const COLORS = [
  '#3b78dc',
  '#e0701a',
  '#16a085',
  '#c05ab0',
  '#b89b00',
  '#d6404e',
  '#56b4e9',
  '#8a8f98',
  '#8c5a3c',
  '#7d5fe0',
] as const;

/** A small square of `color`. */
export function swatch(color: string): Markup {
  return html`<span class="swatch" style="background: ${color}"></span>`;
}

/** Each name after a swatch of its place in `COLORS`. */
export function colorKey(names: readonly string[]): Markup {
  return html`${names.map((name, at) => html`<span>${swatch(COLORS[at])}${name}</span>`)}`;
}

/** A plot under its title, and above a line that says how to read it. */
export function chart(title: string, options: Plot.PlotOptions, key?: Markup): Markup {
  const svg = Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 350,
    height: 230,
    marginBottom: 36,
    grid: true,
    ...options,
  });
  return html`<figure>
    <figcaption>${title}</figcaption>
    ${new Markup(svg.outerHTML)} ${key && html`<div class="key muted">${key}</div>`}
  </figure>`;
}
