import type { Span } from "../lex/source-text";
import { inMegabytes, MAX_NESTING, MAX_OBJECT_SIZE } from "../limits";
import type { Declarator, Expression, FunctionDerivation, TypeName } from "../parse/syntax";
import { typeName } from "../program/type-name";
import type { CType, FunctionType } from "../program/types";
import type { Checker } from "./checker";
import { numberOf } from "./constants";
import { asInteger } from "./conversions";
import { expression } from "./expressions";
import { specifiedType } from "./specifiers";
import { declareOnce } from "./tags";
import { newLocal } from "./tree";
import { depthOf, pointerTo } from "./type-rules";

export function namedType(c: Checker, { specifiers, declarator }: TypeName): CType {
  const { storage, span } = specifiers;
  if (storage) throw c.findings.refuse("bad-storage-class", span, { keyword: storage });
  return derivedType(c, specifiedType(c, specifiers), declarator);
}

export function requireShallow(c: Checker, type: CType, span: Span): void {
  if (depthOf(type) <= MAX_NESTING) return;
  throw c.findings.fatal("nesting-too-deep", span, { limit: MAX_NESTING });
}

export function derivedType(c: Checker, base: CType, { derivations, span }: Declarator): CType {
  let type = base;
  for (const derivation of derivations) {
    if (derivation.kind === "function") type = functionType(c, type, derivation, span);
    else if (type.kind === "function") throw c.findings.refuse("function-pointer", span);
    else if (derivation.kind === "array") type = arrayType(c, type, derivation.length, span);
    else type = derivation.isConst ? { ...pointerTo(type), isConst: true } : pointerTo(type);
    requireShallow(c, type, span);
  }
  return type;
}

function arrayType(c: Checker, element: CType, length: Expression | null, span: Span): CType {
  if (element.kind === "array" && element.length === null) {
    throw c.findings.refuse("missing-array-length", span);
  }
  c.requireComplete(element, span);
  const type: CType = { kind: "array", element, length: length && arrayLength(c, length) };
  c.requireRoom(type, span);
  return type;
}

function arrayLength(c: Checker, node: Expression): number {
  const typed = asInteger(c, expression(c, node));
  const length = numberOf(typed);
  if (length === null) {
    if (c.scope.isFileScope) throw c.refuse("not-constant", typed);
    throw c.findings.refuse("variable-length-array", node.span);
  }
  if (length < 0n) throw c.findings.refuse("negative-array-length", node.span);
  if (length <= MAX_OBJECT_SIZE) return Number(length);
  throw c.findings.refuse("object-too-large", node.span, { limit: inMegabytes(MAX_OBJECT_SIZE) });
}

function functionType(
  c: Checker,
  result: CType,
  { parameters: nodes, isVariadic }: FunctionDerivation,
  span: Span,
): FunctionType {
  if (result.kind === "array" || result.kind === "function") {
    throw c.findings.refuse("bad-result-type", span, { type: typeName(result) });
  }
  const types = nodes && c.scope.inBlock(() => nodes.map((node) => parameterType(c, node)));
  const isEmpty = types?.length === 1 && types[0].kind === "void" && !nodes?.[0].declarator.name;
  if (!isEmpty) {
    const misplaced = nodes?.find((_, i) => types?.[i].kind === "void");
    if (misplaced) throw c.findings.refuse("void-variable", misplaced.specifiers.span);
  }
  return { kind: "function", result, parameters: isEmpty ? [] : types, isVariadic };
}

/** Declares the parameter too, since a later one's length may mention it. */
function parameterType(c: Checker, { specifiers, declarator }: TypeName): CType {
  const { storage, span } = specifiers;
  if (storage && storage !== "register") {
    throw c.findings.refuse("bad-storage-class", span, { keyword: storage });
  }
  const { name, derivations } = declarator;
  // An array parameter is a pointer, so `int cells[n]` needs no constant length.
  const outermost = derivations.at(-1);
  const adjusted =
    outermost?.kind === "array"
      ? [...derivations.slice(0, -1), { ...outermost, length: null }]
      : derivations;
  if (outermost?.kind === "array" && outermost.length) expression(c, outermost.length);
  const base = specifiedType(c, specifiers);
  const written = derivedType(c, base, { ...declarator, derivations: adjusted });
  if (written.kind === "function") throw c.findings.refuse("function-pointer", declarator.span);
  const type = written.kind === "array" ? pointerTo(written.element) : written;
  if (name)
    declareOnce(c, name, { kind: "variable", variable: newLocal(name.text, type, name), type });
  return type;
}
