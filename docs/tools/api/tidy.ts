import { ReflectionKind, TypeScript as ts } from 'typedoc';
import type { Context, ParameterReflection, ProjectReflection } from 'typedoc';

const isMarkedInternal = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations
    .map((declaration) => ts.findAncestor(declaration, ts.isExportDeclaration))
    .flatMap((line) => (line ? ts.getJSDocTags(line) : []))
    .some(({ tagName }) => tagName.text === 'internal');

/** Names each module after its package, and heeds `@internal` on an export line. */
export function tidyModules(context: Context): void {
  const checker = context.programs[0].getTypeChecker();
  for (const module of context.project.children ?? []) {
    [module.name] = module.name.split('/');
    const symbol = context.getSymbolFromReflection(module);
    const exported = symbol ? checker.getExportsOfModule(symbol) : [];
    const internal = exported.filter(isMarkedInternal).map(({ name }) => name);
    for (const child of [...(module.children ?? [])]) {
      if (internal.includes(child.name)) context.project.removeReflection(child);
    }
  }
}

/** A layer's page leaves out what every layer has, such as `build` and `getConfig`. */
export function dropInherited({ project }: Context): void {
  for (const member of project.getReflectionsByKind(ReflectionKind.ClassMember)) {
    if (!member.isDeclaration() || !member.parent?.kindOf(ReflectionKind.Class)) continue;
    const isShared = member.inheritedFrom ?? member.overwrites ?? member.name === 'className';
    if (isShared && !member.kindOf(ReflectionKind.Constructor)) project.removeReflection(member);
    for (const signature of member.signatures ?? []) signature.overwrites = undefined;
  }
}

/** A destructured parameter has no name, so it gets the last word of its type's. */
export function nameParameters(project: ProjectReflection): void {
  const parameters = project.getReflectionsByKind(
    ReflectionKind.Parameter,
  ) as ParameterReflection[];
  for (const parameter of parameters.filter(({ name }) => name === '__namedParameters')) {
    const type = /\w+/.exec(String(parameter.type).replace(/^(Pick|Omit|Partial)<|^\{.*/, ''))?.[0];
    const word = (/[A-Z][a-z]+$/.exec(type ?? '')?.[0] ?? 'options').toLowerCase();
    const siblings = parameter.parent?.parameters ?? [];
    parameter.name = siblings.some(({ name }) => name === word) ? `other${type ?? ''}` : word;
  }
}
