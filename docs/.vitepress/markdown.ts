// Pages are written for a git host. These rules make them right in the site too.
import { posix } from 'node:path';
import type { MarkdownEnv, MarkdownRenderer } from 'vitepress';
import type { ApiEntry } from '../tools/api/index-file.js';
import { fileOf, isRelative, linkTarget, pageOf } from '../tools/repository-pages.js';

type Token = ReturnType<MarkdownRenderer['parse']>[number];

/** Points relative links at the pages that show their files, and pictures at `public/`. */
export function repositoryLinks(md: MarkdownRenderer): void {
  md.core.ruler.push('repository-links', ({ tokens, env }) => {
    const { relativePath } = env as Partial<MarkdownEnv>;
    if (!relativePath) return;
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      const attribute = token.type === 'image' ? 'src' : 'href';
      const link = token.attrGet(attribute);
      if (!link || !isRelative(link)) continue;
      const [path, anchor] = link.split('#');
      const file = linkTarget(fileOf(relativePath), path);
      const route = file.startsWith('docs/public/')
        ? posix.relative('docs/public', file)
        : pageOf(file);
      token.attrSet(attribute, `/${route}${anchor ? `#${anchor}` : ''}`);
    }
  });
}

/** Links code such as `crossEntropyLoss` or `train()` to that export's page. */
export function apiLinks(md: MarkdownRenderer, api: readonly ApiEntry[]): void {
  const pageFor = (code: string): string | undefined => {
    const [, name, call] = /^(\w+)(\(.*\))?$/.exec(code) ?? [];
    const [entry, namesake] = api.filter((candidate) => candidate.name === name);
    if (!entry || namesake) return undefined;
    return call || (/[A-Z]/.test(name) && !entry.isAmbiguous) ? `${entry.link}.md` : undefined;
  };
  md.core.ruler.push('api-links', ({ tokens, env, Token }) => {
    for (const [index, block] of tokens.entries()) {
      if (!block.children || tokens[index - 1]?.type === 'heading_open') continue;
      let depth = 0;
      block.children = block.children.flatMap((token): Token[] => {
        if (token.tag === 'a') depth += token.nesting;
        const page = token.type === 'code_inline' && depth === 0 && pageFor(token.content);
        if (!page || page === `/${(env as MarkdownEnv).relativePath}`) return [token];
        const open = new Token('link_open', 'a', 1);
        open.attrSet('href', page);
        return [open, token, new Token('link_close', 'a', -1)];
      });
    }
  });
}

/** Keeps Vue from reading `{{` in text and inline code as an expression. */
export function literalBraces({ renderer: { rules } }: MarkdownRenderer): void {
  for (const type of ['text', 'code_inline']) {
    const render = rules[type];
    rules[type] = (...args) => render?.(...args).replaceAll('{{', '&#123;&#123;') ?? '';
  }
}

/** Sets the `y` of `p_y` low in the API's formulas. */
export function subscripts({ renderer: { rules } }: MarkdownRenderer): void {
  const render = rules.text;
  rules.text = (...args) => {
    const text = render?.(...args) ?? '';
    const isApi = (args[3] as Partial<MarkdownEnv>).relativePath?.startsWith('api/');
    return isApi ? text.replace(/(?<=\p{L})_([a-z]|in|out)\b/gu, '<sub>$1</sub>') : text;
  };
}
