import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#testing/folders';
import { blocksOf } from '../docs/tools/checks/blocks.js';
import { checkCommands } from '../docs/tools/checks/commands.js';
import { checkLinks } from '../docs/tools/checks/links.js';
import { checkTypes } from '../docs/tools/checks/types.js';
import { ROOT } from '../docs/tools/paths.js';

const pageOf = async (text: string): Promise<string> =>
  relative(ROOT, join(await folderWith({ 'a.md': text }), 'a.md'));
const fenced = (language: string, code: string): string => `\`\`\`${language}\n${code}\n\`\`\`\n`;

test('the link check finds missing pages and anchors, other hosts, and links that ignore the base', async () => {
  const links = [
    'guide/',
    'guide/#here',
    'https://example.org',
    'gone.html',
    'guide/#gone',
    '/guide/',
  ];
  const site = await folderWith({
    'index.html': `${links.map((link) => `<a href="${link}">`).join('')}<img src="https://example.org/a.png">`,
    'guide/index.html': '<h1 id="here">',
  });
  expect(checkLinks(site, '/docs/')).toEqual([
    'index.html: gone.html does not exist.',
    'index.html: guide/#gone has no such anchor.',
    'index.html: /guide/ lies outside the site.',
    'index.html: https://example.org/a.png is loaded from another host.',
  ]);
});

test('the command check knows the real commands and flags', async () => {
  const lines = [
    'npm run -s oodseg -- train --data scenes \\\n  --out run # --no-flag',
    'oodseg trian',
    'npx oodseg train --out run --step 5',
    'oodseg train --data scenes',
  ];
  expect(
    checkCommands(await pageOf(`${fenced('sh', lines.join('\n'))}\`oodseg score --nope\``)),
  ).toEqual(
    ['no command "trian"', 'no flag --step', 'needs --out', 'no flag --nope'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

test('the type check tells programs from fragments, and finds wrong names in both', async () => {
  const blocks = [
    fenced('js', "import { Random } from '@oodseg/core';\nnew Random(1).uniform();"),
    fenced('js', 'mergeOutliers(classes, myScores());'),
    fenced('js', 'mergeOutlier(classes, scores);'),
    fenced('js', "import { Random } from '@oodseg/core';\nnew Random(seed).gaussian();"),
  ];
  const { problems, programs } = checkTypes(blocksOf(await pageOf(blocks.join(''))));
  expect(programs.map(({ line }) => line)).toEqual([2]);
  expect(problems).toEqual([
    expect.stringMatching(/a\.md:9: .*mergeOutlier/),
    expect.stringMatching(/a\.md:13: .*gaussian/),
  ]);
});
