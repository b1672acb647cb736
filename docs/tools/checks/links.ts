import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../paths.js';

const ORIGIN = 'https://site.invalid';

/**
 * Checks the site in `folder`, built for the path `base`: every link and asset lies under that path
 * and exists, with its anchor, and no page loads anything from another host.
 */
export function checkLinks(folder: string, base: string): string[] {
  const files = new Set(filesIn(folder, ''));
  const pages = new Map(
    filesIn(folder, '.html').map((page) => [page, readFileSync(join(folder, page), 'utf8')]),
  );

  function faultOf(tag: string, url: URL): string | undefined {
    if (url.protocol === 'data:') return undefined;
    if (url.origin !== ORIGIN) return tag === 'a' ? undefined : 'is loaded from another host';
    if (!url.pathname.startsWith(base)) return 'lies outside the site';
    const file = decodeURIComponent(url.pathname.replace(/\/$/, '/index.html').slice(base.length));
    if (!files.has(file)) return 'does not exist';
    const anchor = decodeURIComponent(url.hash.slice(1));
    return anchor && !pages.get(file)?.includes(` id="${anchor}"`)
      ? 'has no such anchor'
      : undefined;
  }

  // A fault of the sidebar is on every page, and is named once.
  const problems = new Map<string, string>();
  for (const [page, html] of pages) {
    // Vue wrote this HTML: its attributes are in double quotes, and `<` in text is escaped.
    for (const [, tag, link] of html.matchAll(/<(\w+)[^<>]*? (?:href|src)="([^"]*)"/g)) {
      const url = new URL(link, ORIGIN + base + page);
      const fault = faultOf(tag, url);
      if (fault) problems.set(url.href, `${page}: ${link} ${fault}.`);
    }
  }
  return [...problems.values()];
}
