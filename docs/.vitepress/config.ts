import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { readApiIndex } from '../tools/api/index-file.js';
import { apiLinks, literalBraces, repositoryLinks, subscripts } from './markdown.js';
import { sidebars } from './sidebar.js';

const api = readApiIndex();

export default defineConfig({
  title: 'oodseg',
  description: 'Segment road scenes and find what belongs to no known class, in TypeScript.',
  srcExclude: ['api/samples/**', 'public/**'],
  cacheDir: 'node_modules/.cache/vitepress',
  metaChunk: true,
  // `docs:check` checks every link, and anchors too.
  ignoreDeadLinks: true,
  transformHead: ({ siteData: { base } }) => [['link', { rel: 'icon', href: `${base}logo.svg` }]],
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath.startsWith('api/'))
      Object.assign(frontmatter, { aside: false, pageClass: 'stacked' });
    if (relativePath === 'guide/from-pytorch.md') frontmatter.pageClass = 'stacked';
  },
  vite: { build: { chunkSizeWarningLimit: 2000 } },
  markdown: {
    // Anchors and braces mean what they do on a git host.
    anchor: { slugify: slug },
    attrs: { disable: true },
    config: (md) => md.use(repositoryLinks).use(apiLinks, api).use(literalBraces).use(subscripts),
  },
  themeConfig: {
    logo: '/logo.svg',
    nav: [
      { text: 'Guide', link: '/guide/first-run', activeMatch: '^/guide/' },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
      { text: 'Results', link: '/results' },
      { text: 'Live demo', link: '/live-demo' },
    ],
    sidebar: sidebars(api),
    footer: { message: 'MIT licence. Datasets and pretrained weights have their own terms.' },
    search: {
      provider: 'local',
      options: {
        // An export is found by its name and its description, not by its tables of types.
        _render(source, env, md) {
          const isApi = env.relativePath.startsWith('api/');
          const html = md.render(
            isApi ? source.split(/^## /m)[0].replace(/```.*?```/gs, '') : source,
            env,
          );
          return env.frontmatter?.search === false ? '' : html;
        },
        miniSearch: {
          options: {
            // `crossEntropyLoss` is also found by "entropy". This function is sent to the page as text.
            processTerm: (term) =>
              [...new Set([term, ...term.split(/(?<=[a-z])(?=[A-Z])/)])].map((part) =>
                part.toLowerCase(),
              ),
          },
          searchOptions: {
            combineWith: 'AND',
            fuzzy: 0.1,
            // A function comes before the type of its options.
            boostDocument: (page: string) => (/\/(interfaces|type-aliases)\//.test(page) ? 0.5 : 1),
            processTerm: (term) => term.toLowerCase(),
          },
        },
      },
    },
  },
});
