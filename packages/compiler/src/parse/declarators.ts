import type { Token } from "../lex/token";
import { MAX_ARGUMENTS } from "../limits";
import { assignment } from "./expressions";
import { QUALIFIERS } from "./keywords";
import { isIdentifier, type Parser } from "./parser";
import { noSpecifiers, requiredSpecifiers, startsTypeName } from "./specifiers";
import type { Declarator, Derivation, NamedDeclarator, TypeName } from "./syntax";

type Naming = "required" | "optional" | "none";

/** type-name = specifiers declarator, where the declarator has no name */
export function typeName(p: Parser): TypeName {
  if (p.dialect) return p.dialect.typeName();
  return { specifiers: requiredSpecifiers(p), declarator: declarator(p, "none") };
}

export function namedDeclarator(p: Parser): NamedDeclarator {
  const { name, span, derivations } = declarator(p, "required");
  if (!name) throw p.unexpected("expected-name");
  return { name, span, derivations };
}

/** declarator = { "*" qualifiers } [ name | "(" declarator ")" ] { array-suffix | parameters } */
function declarator(p: Parser, naming: Naming): Declarator {
  const start = p.position;
  const pointers: Derivation[] = [];
  while (p.accept("*")) pointers.push({ kind: "pointer", isConst: qualifiers(p) });
  if (p.accept("&")) p.findings.error("cpp-reference", p.peek(-1));

  let name: Token | null = null;
  let inner: readonly Derivation[] = [];
  if (p.is("(") && (naming === "required" || !startsParameters(p))) {
    p.next();
    ({ name, derivations: inner } = p.nested(() => declarator(p, naming)));
    p.expect(")");
  } else if (naming === "required" || (naming === "optional" && isIdentifier(p.peek()))) {
    name = p.identifier();
  }

  const suffixes: Derivation[] = [];
  while (p.is("[") || p.is("(")) {
    suffixes.push(p.is("[") ? p.nested(arraySuffix) : p.scoped(() => p.nested(parameters)));
  }
  const span = p.position > start ? p.spanFrom(start) : p.peek(-1);
  return { name, span, derivations: [...pointers, ...suffixes.reverse(), ...inner] };
}

function startsParameters(p: Parser): boolean {
  return p.peek(1).text === ")" || startsTypeName(p, 1);
}

/** qualifiers = { "const" | "volatile" | "restrict" }, of which only const matters here */
export function qualifiers(p: Parser): boolean {
  let isConst = false;
  while (QUALIFIERS.has(p.peek().text)) {
    if (p.next().text === "const") isConst = true;
  }
  return isConst;
}

/** array-suffix = "[" [ "static" ] qualifiers [ assignment ] "]" */
export function arraySuffix(p: Parser): Derivation {
  p.expect("[");
  p.accept("static");
  qualifiers(p);
  if (p.is("*") && p.peek(1).text === "]") {
    p.next();
    p.next();
    return { kind: "array", length: null, isUnspecified: true };
  }
  const length = p.is("]") ? null : assignment(p);
  p.expect("]");
  return { kind: "array", length };
}

/** parameters = "(" [ parameter { "," parameter } [ "," "..." ] ] ")" */
function parameters(p: Parser): Derivation {
  p.expect("(");
  if (p.accept(")")) return { kind: "function", parameters: null, isVariadic: false };
  if (isNameList(p)) return nameList(p);
  const list: TypeName[] = [];
  let isVariadic = false;
  do {
    if (list.length > 0 && p.accept("...")) isVariadic = true;
    else if (list.push(parameter(p)) > MAX_ARGUMENTS) {
      throw p.findings.refuse("too-many-arguments", p.peek(-1), { limit: MAX_ARGUMENTS });
    }
  } while (!isVariadic && p.accept(","));
  p.expect(")");
  return { kind: "function", parameters: list, isVariadic };
}

/** Whether `a, b)` follows and then a body or the names' declarations. */
function isNameList(p: Parser): boolean {
  for (let ahead = 0; isIdentifier(p.peek(ahead)) && !startsTypeName(p, ahead); ahead += 2) {
    const { text } = p.peek(ahead + 1);
    if (text === ")") return p.peek(ahead + 2).text === "{" || startsTypeName(p, ahead + 2);
    if (text !== ",") break;
  }
  return false;
}

/** name-list = name { "," name } ")" */
function nameList(p: Parser): Derivation {
  const parameters: TypeName[] = [];
  do {
    const name = p.identifier();
    const declarator = { name, span: name, derivations: [] };
    if (parameters.push({ specifiers: noSpecifiers(name), declarator }) > MAX_ARGUMENTS) {
      throw p.findings.refuse("too-many-arguments", name, { limit: MAX_ARGUMENTS });
    }
  } while (p.accept(","));
  p.expect(")");
  return { kind: "function", parameters, isVariadic: false, isOldStyle: true };
}

/** parameter = specifiers declarator, where the declarator need not have a name */
function parameter(p: Parser): TypeName {
  const result = { specifiers: requiredSpecifiers(p), declarator: declarator(p, "optional") };
  if (result.declarator.name) p.declare(result.declarator.name, "value");
  return result;
}
