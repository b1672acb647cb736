import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import type { Node } from '../src/graph/index.js';

/** A node's operation, such as `reshape` or `unary exp`. */
export function operationOf(x: Node): string {
  return 'fn' in x ? `${x.op} ${x.fn}` : x.op;
}

/** Every member of the `Primitive` type, so that a new one cannot be left out of a list. */
export function declaredOperations(): string[] {
  const path = fileURLToPath(new URL('../src/graph/primitives.ts', import.meta.url));
  const program = ts.createProgram([path], { noLib: true, types: [], strict: true });
  const checker = program.getTypeChecker();
  const exports = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(path)!)!,
  );
  const members = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);
  const literals = (type: ts.Type, field: string): string[] => {
    const property = type.getProperty(field);
    const values = property ? members(checker.getTypeOfSymbol(property)) : [];
    return values.map((value) => (value as ts.StringLiteralType).value);
  };
  const primitive = checker.getDeclaredTypeOfSymbol(
    exports.find(({ name }) => name === 'Primitive')!,
  );
  return members(primitive).flatMap((type) => {
    const [[op], functions] = [literals(type, 'op'), literals(type, 'fn')];
    return functions.length > 0 ? functions.map((fn) => `${op} ${fn}`) : [op];
  });
}
