import type { Unfinished } from "../../check/tree";
import { MAX_ARGUMENTS } from "../../limits";
import { arraySuffix, qualifiers } from "../../parse/declarators";
import { assignment } from "../../parse/expressions";
import { isIdentifier } from "../../parse/parser";
import { noSpecifiers } from "../../parse/specifiers";
import type {
  Declarator,
  Derivation,
  FunctionDerivation,
  NamedDeclarator,
  TypeName,
} from "../../parse/syntax";
import { withoutAuto } from "./lambdas";
import { qualifiedName, scanName, startsMemberPointer } from "./names";
import { packsFrom } from "./packs";
import type { CppParser } from "./parser";
import { specifiers, startsDeclaration, typeNamed } from "./specifiers";

/** After the name of an `object`, a bracket may hold arguments instead of parameters. */
type Naming = "object" | "required" | "optional" | "none";

/** type-name = specifiers declarator, where the declarator has no name */
export function typeName(p: CppParser): TypeName {
  return { specifiers: specifiers(p, true), declarator: declarator(p, "none") };
}

/** plain-type = specifiers pointers */
export function plainType(p: CppParser): TypeName {
  const shared = specifiers(p, true);
  return {
    specifiers: shared,
    declarator: { name: null, derivations: pointers(p), span: shared.span },
  };
}

export function namedDeclarator(p: CppParser, naming: "object" | "required"): NamedDeclarator {
  const result = declarator(p, naming);
  if (!result.name) throw p.unexpected("expected-name");
  return result as NamedDeclarator;
}

/** pointers = { [ qualified-name "::" ] "*" qualifiers } [ "&" | "&&" ] */
export function pointers(p: CppParser): Derivation[] {
  const derivations: Derivation[] = [];
  while (p.is("*") || startsMemberPointer(p)) {
    const owner = p.is("*") ? undefined : { ...noSpecifiers(p.peek()), named: typeNamed(p) };
    if (owner) p.expect("::");
    p.expect("*");
    derivations.push({ kind: "pointer", isConst: qualifiers(p), owner });
  }
  if (p.is("&") || p.is("&&"))
    derivations.push({ kind: "reference", isRvalue: p.next().text === "&&" });
  return derivations;
}

/** declarator = pointers [ "..." ] [ qualified-name | "(" declarator ")" ] { array-suffix | parameters } */
function declarator(p: CppParser, naming: Naming): Declarator {
  const start = p.position;
  const prefixes = pointers(p);
  const isNamed = naming === "object" || naming === "required";
  let core: Unfinished<Declarator> = { name: null, span: p.peek(), derivations: [] };
  if (naming === "optional" && p.accept("...")) core.isPack = true;
  if (p.is("(") && (isNamed || !startsParameters(p))) {
    p.next();
    core = { ...p.nested(() => declarator(p, isNamed ? "required" : naming)) };
    p.expect(")");
  } else if (
    isNamed ||
    (isIdentifier(p.peek()) && (naming === "optional" || p.peek(1).text === "::"))
  ) {
    const name = qualifiedName(p);
    core.name = name.name;
    if (name.qualifiers.length > 0) core.owner = name.qualifiers;
    if (name.templateArguments) core.templateArguments = name.templateArguments;
    if (name.name.text === "operator") core.conversion = plainType(p);
  }

  const suffixes: Derivation[] = [];
  p.inClass(core.owner?.at(-1)?.name, () => {
    while (p.is("[") || (p.is("(") && (naming !== "object" || startsParameters(p)))) {
      suffixes.push(
        p.is("[") ? p.nested(arraySuffix) : p.scoped(() => p.nested(() => parameters(p))),
      );
    }
  });
  core.span = p.position > start ? p.spanFrom(start) : p.peek(-1);
  core.derivations = [...prefixes, ...suffixes.reverse(), ...core.derivations];
  return core;
}

function startsParameters(p: CppParser): boolean {
  if (p.peek(1).text === ")" || startsDeclaration(p, 1)) return true;
  // `int f(a, b) {` lacks its types, and is no object.
  const name = scanName(p, 1);
  return name !== null && name.role === undefined && p.peek(3).text === "{";
}

/** parameters = "(" [ parameter { "," parameter } [ "," "..." ] ] ")" function-suffix */
export function parameters(p: CppParser): FunctionDerivation {
  const { isTemplateNext } = p;
  p.isTemplateNext = false;
  p.expect("(");
  const list: TypeName[] = [];
  let isVariadic = false;
  if (!p.is(")")) {
    do {
      if (list.at(-1)?.packs) throw p.findings.refuse("unsupported-template", p.peek());
      if (p.accept("...")) isVariadic = true;
      else if (list.push(parameter(p)) > MAX_ARGUMENTS) {
        throw p.findings.refuse("too-many-arguments", p.peek(-1), { limit: MAX_ARGUMENTS });
      }
    } while (!isVariadic && p.accept(","));
  }
  p.expect(")");
  const suffix = functionSuffix(p);
  p.isTemplateNext = isTemplateNext;
  return { kind: "function", parameters: list, isVariadic, ...suffix };
}

/** function-suffix = [ "const" ] [ promise ] [ "->" type-name ] { "override" | "final" } */
export function functionSuffix(p: CppParser): Partial<FunctionDerivation> {
  const isConst = qualifiers(p);
  if ((p.is("&") || p.is("&&")) && [";", "{", "noexcept"].includes(p.peek(1).text))
    throw p.findings.fatal("unsupported-keyword", p.peek(), { keyword: `() ${p.peek().text}` });
  const isNoexcept = promisesNoThrow(p);
  const result = p.accept("->") ? typeName(p) : undefined;
  const marks: string[] = [];
  while (p.is("override") || p.is("final")) marks.push(p.next().text);
  const [isOverride, isFinal] = [marks.includes("override"), marks.includes("final")];
  return { isConst, isNoexcept, result, isOverride, isFinal };
}

/** promise = "noexcept" [ "(" ( "true" | "false" ) ")" ] | "throw" "(" { type-name [ "," ] } ")" */
function promisesNoThrow(p: CppParser): boolean {
  if (p.accept("throw")) {
    p.expect("(");
    const isEmpty = p.is(")");
    while (!p.accept(")") && typeName(p)) p.accept(",");
    return isEmpty;
  }
  if (!p.accept("noexcept")) return false;
  if (!p.accept("(")) return true;
  const truth = p.next();
  if (!["true", "false"].includes(truth.text) || !p.accept(")"))
    throw p.findings.refuse("unsupported-keyword", truth, { keyword: "noexcept(…)" });
  return truth.text === "true";
}

/** parameter = specifiers declarator [ "=" assignment ], where the declarator need not have a name */
export function parameter(p: CppParser): TypeName {
  const start = p.position;
  const first = p.peek();
  const isValue =
    first.kind === "number" ||
    first.kind === "string" ||
    (p.roleOf(first.text) === "value" && [",", ")"].includes(p.peek(1).text));
  if (isValue && p.className !== null && p.peek(-1).text === "(")
    throw p.findings.refuse("member-arguments", first);
  let result: TypeName = { specifiers: specifiers(p, true), declarator: declarator(p, "optional") };
  if (result.specifiers.named?.kind === "auto") result = withoutAuto(p, result);
  else if (result.declarator.isPack) result = { ...result, packs: packsFrom(p, start) };

  if (result.declarator.name) p.declare(result.declarator.name, "value");

  return p.accept("=") ? { ...result, fallback: assignment(p) } : result;
}
