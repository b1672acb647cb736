import { ReflectionKind, TypeScript as ts } from 'typedoc';
import type {
  Context,
  ParameterReflection,
  ProjectReflection,
  Reflection,
  SignatureReflection,
} from 'typedoc';

const isMarkedInternal = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations
    .map((declaration) => ts.findAncestor(declaration, ts.isExportDeclaration))
    .flatMap((line) => (line ? ts.getJSDocTags(line) : []))
    .some(({ tagName }) => tagName.text === 'internal');

/** Names each module after its package, and heeds `@internal` on an export line. */
export function tidyModules(context: Context): void {
  const checker = context.programs[0].getTypeChecker();
  for (const module of context.project.children ?? []) {
    const symbol = context.getSymbolFromReflection(module);
    const exported = symbol ? checker.getExportsOfModule(symbol) : [];
    const internal = exported.filter(isMarkedInternal).map(({ name }) => name);
    for (const child of [...(module.children ?? [])]) {
      if (internal.includes(child.name)) context.project.removeReflection(child);
    }
    module.name = module.name.replace('/src', '');
  }
}

/** Lists the exports of an entry such as `train/ranks` with their package's, and says where they are. */
export function joinEntries({ project }: Context): void {
  for (const entry of (project.children ?? []).filter(({ name }) => name.includes('/'))) {
    const owner = project.getChildByName([entry.name.split('/')[0]]);
    if (!owner?.isDeclaration()) continue;
    for (const member of [...(entry.children ?? [])]) {
      const namesake = owner.children?.find(({ name }) => name === member.name);
      if (namesake) {
        project.removeReflection(namesake.isReference() ? namesake : member);
        continue;
      }
      (member.comment ?? member.signatures?.[0].comment)?.summary.push(
        { kind: 'text', text: '\n\nImport it from ' },
        { kind: 'code', text: `\`@oodseg/${entry.name}\`` },
        { kind: 'text', text: '.' },
      );
    }
    project.mergeReflections(entry, owner);
  }
}

/** A layer's page leaves out what every layer has, such as `build` and `getConfig`. */
export function dropInherited({ project }: Context): void {
  for (const member of project.getReflectionsByKind(ReflectionKind.ClassMember)) {
    if (!member.isDeclaration() || !member.parent?.kindOf(ReflectionKind.Class)) continue;
    const isShared = member.inheritedFrom ?? member.overwrites ?? member.name === 'className';
    if (isShared && !member.kindOf(ReflectionKind.Constructor)) project.removeReflection(member);
  }
}

/** The compiler forgets the name of a type that zod infers, so it is read from the annotation. */
export function keepAnnotation(
  context: Context,
  reflection: SignatureReflection,
  declaration?: ts.Node,
): void {
  if (!declaration || !ts.isFunctionDeclaration(declaration)) return;
  const isSpelledOut = (type: unknown): boolean => /^(Promise<)?\{/.test(String(type));
  for (const [index, parameter] of (reflection.parameters ?? []).entries()) {
    const annotation = declaration.parameters[index]?.type;
    if (annotation && isSpelledOut(parameter.type))
      parameter.type = context.converter.convertType(context, annotation);
  }
  if (declaration.type && isSpelledOut(reflection.type))
    reflection.type = context.converter.convertType(context, declaration.type);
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

/** typedoc takes the zod schema of an inferred field for its default. Only a constant has values. */
export function dropFieldDefaults(project: ProjectReflection): void {
  const isInConstant = ({ parent }: Reflection): boolean =>
    parent !== undefined && (parent.kindOf(ReflectionKind.Variable) || isInConstant(parent));
  for (const field of project.getReflectionsByKind(ReflectionKind.Property)) {
    if (field.isDeclaration() && !isInConstant(field)) field.defaultValue = undefined;
  }
}
