import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { html, Markup } from './html.js';

/** Blue and orange, which colour-blind readers tell apart too. */
export const COLORS = ['#2563c9', '#e0701a'] as const;

/** A small square of `color`. */
export function swatch(color: string): Markup {
  return html`<span class="swatch" style="background: ${color}"></span>`;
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
