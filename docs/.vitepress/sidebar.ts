import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';
import type { ApiEntry } from '../tools/api/index-file.js';
import { PACKAGE_GROUPS, ROOT } from '../tools/paths.js';
import { pageOf } from '../tools/repository-pages.js';

/** By section, the title and the file of each page. `docs:check` fails for a page that is missing. */
const SECTIONS: Record<string, Record<string, string>> = {
  Guide: {
    'The first run': 'docs/guide/first-run.md',
    'Your own data': 'docs/guide/own-data.md',
    'Your own model': 'docs/guide/own-model.md',
    'Choosing a method': 'docs/guide/choosing-a-method.md',
    'Choosing a backend': 'docs/guide/backends.md',
    'Evaluation and results': 'docs/guide/evaluation.md',
    'Coming from PyTorch': 'docs/guide/from-pytorch.md',
  },
  Commands: {
    'Command line': 'docs/cli.md',
    Training: 'docs/training.md',
    Prediction: 'docs/prediction.md',
    Evaluation: 'docs/evaluation.md',
    Protocols: 'docs/protocols.md',
    'The report': 'docs/report.md',
    Export: 'docs/export.md',
  },
  Data: { Datasets: 'docs/datasets.md', Augmentation: 'docs/augmentation.md' },
  Methods: {
    Models: 'docs/models.md',
    Backbones: 'docs/backbones.md',
    Recipes: 'docs/recipes.md',
    'Outlier scores': 'docs/scores.md',
    Instances: 'docs/instances.md',
    'Mask R-CNN': 'docs/mask-rcnn.md',
    'Post-processing': 'docs/postprocessing.md',
    Metrics: 'docs/metrics.md',
  },
  Hardware: { Backends: 'docs/backends.md', GPU: 'docs/gpu.md', Scaling: 'docs/scaling.md' },
  Project: {
    Results: 'docs/results.md',
    Speed: 'docs/speed.md',
    'Model card': 'packages/pretrained/MODEL_CARD.md',
    Architecture: 'docs/architecture.md',
    Contributing: 'CONTRIBUTING.md',
  },
  Examples: Object.fromEntries(
    readdirSync(join(ROOT, 'examples')).map((name) => [name, `examples/${name}/README.md`]),
  ),
};

/** The files of the repository that the manual's sidebar lists. */
export const SIDEBAR_FILES = Object.values(SECTIONS).flatMap((pages) => Object.values(pages));

const linkTo = (file: string): string => `/${pageOf(file).replace(/\.md$/, '')}`;

function packageSidebar(name: string, api: readonly ApiEntry[]): DefaultTheme.SidebarItem[] {
  const groups = ['Functions', 'Classes', 'Variables', 'Types'].map((text) => ({
    text,
    items: api
      .filter(({ owner, group }) => owner === name && group === text)
      .map(({ name, link }) => ({ text: name, link })),
  }));
  const overview = [
    { text: 'README', link: linkTo(`packages/${name}/README.md`) },
    { text: 'Exports', link: `/api/${name}/` },
    { text: 'All packages', link: '/api/' },
  ];
  return [
    { text: `@oodseg/${name}`, items: overview },
    ...groups.filter(({ items }) => items.length > 0),
  ];
}

/** One sidebar for the manual, one for the list of packages, and one for each package. */
export function sidebars(api: readonly ApiEntry[]): DefaultTheme.SidebarMulti {
  const byPackage = Object.values(PACKAGE_GROUPS)
    .flat()
    .flatMap((name) =>
      [`/api/${name}/`, `/repo/packages/${name}/README`].map(
        (path) => [path, packageSidebar(name, api)] as const,
      ),
    );
  return {
    ...Object.fromEntries(byPackage),
    '/api/': Object.entries(PACKAGE_GROUPS).map(([text, names]) => ({
      text,
      items: names.map((name) => ({ text: name, link: `/api/${name}/` })),
    })),
    '/': Object.entries(SECTIONS).map(([text, pages]) => ({
      text,
      items: Object.entries(pages).map(([text, file]) => ({ text, link: linkTo(file) })),
    })),
  };
}
