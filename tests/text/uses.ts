// Asks the type checker where the source names a message, so that a key built from a union counts too.

import path from 'node:path';
import ts from 'typescript';

const ROOT = path.join(import.meta.dirname, '../..');
const TAKES_A_KEY = ['t', 'message', 'rule', 'weave', 'panelText'];

const membersOf = (type) => (type.isUnion() ? type.types : [type]);

function loadProgram() {
  const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  return ts.createProgram(fileNames, options);
}

/**
 * `named` is every key that the source spells out. `calls` has the names of the values that each call
 * gives, and `unsaid` the places that put a fact into a page or a string without saying it.
 */
export function findUses(allKeys) {
  const program = loadProgram();
  const checker = program.getTypeChecker();
  const found = { named: new Set(), calls: [], unsaid: [] };
  const typesAt = (node) => membersOf(checker.getTypeAtLocation(node));
  const keysAt = (node) =>
    typesAt(node)
      .map(({ value }) => value)
      .filter((value) => allKeys.includes(value));
  const isFact = (type) => type.symbol?.name === 'Message';

  function placeOf(node) {
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    return `${path.relative(ROOT, file.fileName)}:${line + 1}`;
  }

  function noteCall(call) {
    const [key, values] = call.arguments;
    const keys = keysAt(key);
    // A call that takes any key at all only passes a fact on.
    if (keys.length === allKeys.length) return;
    const given = values ? checker.getTypeAtLocation(values).getProperties() : [];
    found.calls.push({ place: placeOf(call), keys, given: given.map(({ name }) => name) });
  }

  function visit(node) {
    if (ts.isStringLiteral(node) || ts.isTemplateExpression(node)) {
      for (const key of keysAt(node)) found.named.add(key);
    }
    if (ts.isCallExpression(node) && TAKES_A_KEY.includes(node.expression.getText()))
      noteCall(node);
    const isShown =
      ts.isTemplateSpan(node) || (ts.isJsxExpression(node) && !ts.isJsxAttribute(node.parent));
    if (isShown && node.expression && typesAt(node.expression).some(isFact)) {
      found.unsaid.push(placeOf(node));
    }
    ts.forEachChild(node, visit);
  }

  for (const name of program.getRootFileNames()) visit(program.getSourceFile(name));
  return found;
}
