import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { PACKAGES, ROOT } from '../paths.js';
import type { Block } from './blocks.js';

/** "Cannot find name", with or without a suggestion, and its form for `{ shorthand }`. */
const UNKNOWN_NAME = [2304, 2552, 18004];
/** A JavaScript block has no casts, so only what it names is checked: modules, exports and fields. */
const WRONG_NAME = [2305, 2307, 2339, 2353, 2551, 2561, 2724];

function compilerOptions(): ts.CompilerOptions {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), (path) =>
    readFileSync(path, 'utf8'),
  );
  const { options } = ts.parseJsonConfigFileContent(
    { ...config, include: ['scripts'] },
    ts.sys,
    ROOT,
  );
  return { ...options, moduleDetection: ts.ModuleDetectionKind.Force };
}

/**
 * Type-checks blocks of code against the packages' sources. A block that uses names without
 * declaring them is a fragment: what it calls must be an export, or else be named `my…`.
 *
 * @returns The faults, and the blocks that are whole programs.
 */
export function checkTypes(blocks: readonly Block[]): { problems: string[]; programs: Block[] } {
  const options = compilerOptions();
  const paths = blocks.map((_, index) =>
    join(ROOT, 'docs', `block-${index}.ts`).replaceAll('\\', '/'),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => blocks[paths.indexOf(path)]?.code ?? ts.sys.readFile(path);
  const indexes = PACKAGES.map((name) => join(ROOT, 'packages', name, 'src/index.ts'));
  const program = ts.createProgram([...paths, ...indexes], options, host);
  const checker = program.getTypeChecker();
  const exported = new Set(
    indexes.flatMap((path) => {
      const file = program.getSourceFile(path);
      const module = file && checker.getSymbolAtLocation(file);
      return module ? checker.getExportsOfModule(module).map(({ name }) => name) : [];
    }),
  );

  const problems: string[] = [];
  const programs = blocks.filter(({ file, line, language, code }, index) => {
    const source = program.getSourceFile(paths[index]);
    const [syntax, meaning] = [
      program.getSyntacticDiagnostics(source),
      program.getSemanticDiagnostics(source),
    ];
    const faults = meaning.filter(({ code: kind, start = 0, length = 0, messageText }) => {
      // tfjs declares some results as `{}`, which says nothing of their fields.
      if (language === 'js' && String(messageText).endsWith("on type '{}'.")) return false;
      if (!UNKNOWN_NAME.includes(kind)) return language === 'ts' || WRONG_NAME.includes(kind);
      const name = code.slice(start, start + length);
      const isCalled = code[start + length] === '(';
      return file.endsWith('.ts') || (isCalled && !exported.has(name) && !/^my[A-Z]/.test(name));
    });
    for (const { start, messageText } of [...syntax, ...faults]) {
      const at = line + code.slice(0, start).split('\n').length - 1;
      problems.push(`${file}:${at}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
    }
    return !meaning.some(({ code: kind }) => UNKNOWN_NAME.includes(kind));
  });
  return { problems, programs };
}
