import { join } from 'node:path';
import { Application, Comment, Converter, ReflectionKind } from 'typedoc';
import type { DeclarationReflection, ProjectReflection, Reflection } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { load as loadMarkdown } from 'typedoc-plugin-markdown';
import { DOCS, PACKAGES, ROOT } from '../paths.js';
import {
  dropFieldDefaults,
  dropInherited,
  joinEntries,
  keepAnnotation,
  nameParameters,
  tidyModules,
} from './tidy.js';

/** Each package's main entry, then the entries with exports that it lacks. */
const ENTRIES = [...PACKAGES.map((name) => `${name}/src`), 'train/src/ranks'];

const MARKDOWN: PluginOptions = {
  entryFileName: 'index',
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  sanitizeComments: true,
  indexFormat: 'table',
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  propertyMembersFormat: 'table',
  tableColumnSettings: {
    hideInherited: true,
    hideModifiers: true,
    hideOverrides: true,
    hideSources: true,
  },
  pageTitleTemplates: { member: '{name}', module: '@oodseg/{name}' },
};

/** Reads the exports of every package from source. */
export async function convertPackages(): Promise<{ app: Application; project: ProjectReflection }> {
  const app = await Application.bootstrapWithPlugins({
    plugin: [loadMarkdown],
    name: 'API reference',
    tsconfig: join(DOCS, 'tools/api/tsconfig.json'),
    entryPoints: ENTRIES.map((path) =>
      join(ROOT, 'packages', path, 'index.ts').replaceAll('\\', '/'),
    ),
    out: join(DOCS, 'api'),
    readme: 'none',
    skipErrorChecking: true,
    disableSources: true,
    excludeInternal: true,
    excludeExternals: true,
    groupOrder: ['Functions', 'Classes', 'Variables', 'Interfaces', 'Type Aliases', '*'],
    logLevel: 'Error',
    ...MARKDOWN,
  });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, tidyModules);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, joinEntries);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, dropInherited);
  app.converter.on(Converter.EVENT_CREATE_SIGNATURE, keepAnnotation);
  const project = await app.convert();
  if (!project) throw new Error('typedoc could not read the packages: see above.');
  nameParameters(project);
  dropFieldDefaults(project);
  return { app, project };
}

/** What each package exports, less what it passes on from another. */
export function exportsOf(project: ProjectReflection): DeclarationReflection[] {
  return (project.children ?? [])
    .flatMap(({ children = [] }) => children)
    .filter((member) => !member.kindOf(ReflectionKind.Reference));
}

/** Whether an export exists at run time. */
export function isValue(member: DeclarationReflection): boolean {
  return !member.kindOf(ReflectionKind.Interface | ReflectionKind.TypeAlias);
}

const summaryOf = (reflection?: Reflection): string =>
  Comment.combineDisplayParts(reflection?.comment?.summary);

/** Whether a declaration has a doc comment, and not only that of a type that it extends. */
export function isDocumented(member: DeclarationReflection): boolean {
  const inherited = (member.extendedTypes ?? []).map((type) =>
    summaryOf(type.type === 'reference' ? type.reflection : undefined),
  );
  return [member, ...(member.signatures ?? [])]
    .map(summaryOf)
    .some((summary) => summary !== '' && !inherited.includes(summary));
}
