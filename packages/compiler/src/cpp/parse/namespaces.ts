import type { Declaration, External } from "../../parse/syntax";
import { externals } from "./declarations";
import { typeName } from "./declarators";
import { qualifiedName, scanName } from "./names";
import type { CppParser } from "./parser";
import type { QualifiedName, Using } from "./syntax";

export function startsNamespace(p: CppParser): boolean {
  return p.is("namespace") || (p.is("inline") && p.peek(1).text === "namespace");
}

/** namespace = [ "inline" ] "namespace" ( name "=" qualified-name ";" | namespace-body ) */
export function namespace(p: CppParser): External {
  const start = p.position;
  const isInline = p.accept("inline");
  p.next();
  if (p.peek(1).text !== "=") return namespaceBody(p, isInline, start);
  const name = p.identifier();
  p.next();
  const target = qualifiedName(p);
  p.expectSemicolon();
  p.namespaces.set(name.text, p.namespaces.get(target.name.text) ?? new Map());
  return { kind: "namespace-alias", name, target, ...p.extentFrom(start) };
}

/** namespace-body = [ name ] ( "::" namespace-body | "{" externals "}" ) */
function namespaceBody(p: CppParser, isInline: boolean, start: number): External {
  const name = p.is("{") ? null : p.identifier();
  const contents = (): readonly External[] => {
    if (p.accept("::")) return [p.nested(() => namespaceBody(p, false, start))];
    const opening = p.expect("{");
    const items = p.nested(() => externals(p, true));
    if (!p.accept("}")) throw p.findings.fatal("unclosed-brace", opening);
    return items;
  };
  const items = name && !isInline ? p.inNamespace(name, contents) : contents();
  return { kind: "namespace", name, isInline, items, ...p.extentFrom(start) };
}

/** using = "using" ( alias | [ "namespace" | "typename" ] qualified-name { "," qualified-name } [ "..." ] ) ";" */
export function using(p: CppParser): Using | Declaration {
  const start = p.position;
  p.next();
  if (p.peek(1).text === "=") return alias(p, start);
  const isDirective = p.accept("namespace");
  const names: QualifiedName[] = [];
  const fromAllBases: string[] = [];
  do {
    const role = p.accept("typename") ? "type" : scanName(p, 0)?.role;
    const qualified = qualifiedName(p);
    if (p.accept("...")) fromAllBases.push(qualified.name.text);
    else names.push(qualified);
    if (isDirective) p.useNamespace(qualified.name.text);
    else if (role && role !== "special") p.declare(qualified.name, role);
  } while (p.accept(","));
  p.expectSemicolon();
  return { kind: "using", names, isDirective, fromAllBases, ...p.extentFrom(start) };
}

/** alias = name "=" type-name, which is read as a typedef */
function alias(p: CppParser, start: number): Declaration {
  const name = p.identifier();
  p.declareName(name, "type");
  p.expect("=");
  const { specifiers, declarator } = typeName(p);
  p.expectSemicolon();
  return {
    kind: "declaration",
    specifiers: { ...specifiers, storage: "typedef" },
    declarators: [{ declarator: { ...declarator, name }, initialiser: null }],
    ...p.extentFrom(start),
  };
}
