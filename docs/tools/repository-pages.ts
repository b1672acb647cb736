// The site also shows the files outside docs/ that pages link to, under /repo/.
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { DOCS, PACKAGES, ROOT, writtenPages } from './paths.js';

const PICTURE = /\.(png|jpe?g|svg)$/;

/** The file that a relative link in the file `from` names. A folder stands for its README. */
export function linkTarget(from: string, path: string): string {
  const target = posix.join(posix.dirname(from), path);
  const isFolder = statSync(join(ROOT, target), { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? posix.join(target, 'README.md') : target;
}

/** The page, relative to `docs/`, that shows a file of the repository. */
export function pageOf(file: string): string {
  if (file.startsWith('docs/') && file.endsWith('.md')) return file.slice('docs/'.length);
  // Static hosts and the site's own search for pages skip names that start with a dot.
  return `repo/${file.replace(/(^|\/)\./g, '$1_').replace(/(\.md)?$/, '.md')}`;
}

/** The file of the repository that a Markdown page was made from. */
export function fileOf(page: string): string {
  return page.startsWith('repo/') ? page.slice('repo/'.length) : `docs/${page}`;
}

/** Whether a link names a file by a relative path, and not a host, a route or an anchor. */
export function isRelative(link: string): boolean {
  return !/^([a-z]+:|[/#])/.test(link);
}

function asPage(file: string, text: string): string {
  if (file.endsWith('.md')) return text;
  const language = posix.extname(file).slice(1) || 'txt';
  return `---\nsearch: false\n---\n\n# \`${file}\`\n\n\`\`\`\`${language}\n${text}\`\`\`\`\n`;
}

/** Writes `docs/repo/`: the packages' READMEs, and all that links lead to from them or the docs. */
export function generateRepositoryPages(listed: readonly string[]): void {
  rmSync(join(DOCS, 'repo'), { recursive: true, force: true });
  const written = writtenPages();
  const files = new Set([
    ...written,
    ...listed,
    ...PACKAGES.map((name) => `packages/${name}/README.md`),
  ]);
  for (const file of files) {
    // The link check reports it.
    if (!existsSync(join(ROOT, file))) continue;
    const text = readFileSync(join(ROOT, file), 'utf8');
    const links = file.endsWith('.md') ? [...text.matchAll(/\]\(([^)#\s]+)/g)] : [];
    for (const [, link] of links) {
      if (isRelative(link) && !PICTURE.test(link)) files.add(linkTarget(file, link));
    }
    if (!pageOf(file).startsWith('repo/')) continue;
    const page = join(DOCS, pageOf(file));
    mkdirSync(dirname(page), { recursive: true });
    writeFileSync(page, asPage(file, text));
  }
}
