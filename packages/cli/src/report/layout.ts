// What the page of one run and the page of several share.
import { html, type Content, type Markup } from './html.js';
import { STYLE } from './style.js';

/** A part of the page under its heading. One without a body is left out. */
export type Section = readonly [heading: string, body: Markup | undefined];

/** Charts side by side, or nothing if there are none. */
export function chartGrid(charts: readonly Markup[], key?: Markup): Markup | undefined {
  if (charts.length === 0) return undefined;
  return html`${key && html`<p class="key">${key}</p>`}
    <div class="charts">${charts}</div>`;
}

/** The pictures of one image, each over its label. */
export function pictureRow(
  name: string,
  remark: string,
  pictures: readonly (readonly [label: string, source: string])[],
): Markup {
  const tiles = pictures.map(
    ([label, source]) => html`<div><img src="${source}" alt="${name}: ${label}" />${label}</div>`,
  );
  return html`<figure class="example">
    <figcaption><strong>${name}</strong> ${remark}</figcaption>
    <div class="pictures muted">${tiles}</div>
  </figure>`;
}

/** A page that needs no other file, and whose policy lets it run no script and fetch nothing. */
export function pageOf(title: string, opening: Content, sections: readonly Section[]): string {
  const filled = sections.filter(([, body]) => body);
  const idOf = (heading: string): string => heading.toLowerCase().replaceAll(' ', '-');
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"
        />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}: oodseg report</title>
        ${STYLE}
      </head>
      <body>
        <h1>${title}</h1>
        ${opening}
        <nav>${filled.map(([heading]) => html`<a href="#${idOf(heading)}">${heading}</a>`)}</nav>
        ${filled.map(
          ([heading, body]) =>
            html`<section id="${idOf(heading)}">
              <h2>${heading}</h2>
              ${body}
            </section>`,
        )}
      </body>
    </html>`.text;
}
