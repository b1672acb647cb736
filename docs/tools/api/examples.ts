import { makeRecursiveVisitor } from 'typedoc';
import type { DeclarationReflection, Reflection } from 'typedoc';
import type { Sample } from '../samples.js';
import { isValue } from './project.js';

/** The most samples on one page. */
const MOST_SAMPLES = 2;

/** The samples that a page shows. */
export interface Examples {
  readonly samples: readonly Sample[];
  /** For a type that no sample names: the export through which they use it. */
  readonly through?: DeclarationReflection;
}

/** The reflections that the declaration of `reflection` names. */
function mentionsOf(reflection: Reflection, found = new Set<Reflection>()): Set<Reflection> {
  const visitor = makeRecursiveVisitor({
    reference: ({ reflection: target }) => void (target && found.add(target)),
    reflection: ({ declaration }) => void mentionsOf(declaration, found),
  });
  if (reflection.isDeclaration() || reflection.isSignature() || reflection.isParameter()) {
    reflection.type?.visit(visitor);
  }
  if (reflection.isDeclaration()) {
    const { extendedTypes = [], implementedTypes = [] } = reflection;
    for (const type of [...extendedTypes, ...implementedTypes]) type.visit(visitor);
  }
  reflection.traverse((child) => void mentionsOf(child, found));
  return found;
}

/**
 * An export shows the samples of its package that import it, the most specific first. A type that
 * none imports shows those of the nearest function or class that takes or gives it.
 */
export function assignExamples(
  members: readonly DeclarationReflection[],
  samples: readonly Sample[],
): Map<DeclarationReflection, Examples> {
  const examples = new Map<DeclarationReflection, Examples>();
  for (const member of members) {
    const own = samples
      .filter(({ owner, names }) => owner === member.parent?.name && names.includes(member.name))
      .sort((a, b) => a.names.length - b.names.length);
    if (own.length > 0) examples.set(member, { samples: own.slice(0, MOST_SAMPLES) });
  }

  const mentions = new Map(members.map((member) => [member, mentionsOf(member)]));
  type Relation = (user: DeclarationReflection, type: DeclarationReflection) => boolean;
  const uses: Relation = (user, type) => mentions.get(user)?.has(type) ?? false;
  const relations: Relation[] = [
    (user, type) => user.parent === type.parent && uses(user, type),
    uses,
    (source, type) => uses(type, source),
  ];
  for (const related of relations) {
    // A Map's iterator reaches what is added meanwhile, so this is a breadth-first search.
    for (const [user, { samples: shown, through = user }] of examples) {
      for (const type of members) {
        if (isValue(type) || examples.has(type) || !related(user, type)) continue;
        examples.set(type, { samples: shown.slice(0, 1), through });
      }
    }
  }
  return examples;
}
