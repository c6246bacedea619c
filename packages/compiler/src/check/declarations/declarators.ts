import { INT } from "../../arithmetic/integers";
import type { Span } from "../../lex/source-text";
import { inMegabytes, MAX_NESTING, MAX_OBJECT_SIZE } from "../../limits";
import type {
  ArrayDerivation,
  Declarator,
  Derivation,
  FunctionDerivation,
  TypeName,
} from "../../parse/syntax";
import { typeName } from "../../program/type-name";
import type { CType, FunctionType } from "../../program/types";
import { constant } from "../build";
import type { Checker } from "../checker";
import { asInteger } from "../expressions/conversions";
import { expression } from "../expressions/expressions";
import { newLocal } from "../tree";
import { constOf, depthOf, isComplete, isReference, pointerTo, referenceTo } from "../type-rules";
import { specifiedType } from "./specifiers";
import { declareOnce } from "./tags";
import { gatheringLengths, varyingArray } from "./varying";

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
  for (const [i, derivation] of derivations.entries()) {
    if (derivation.kind === "reference") type = referenceTo(type, derivation.isRvalue);
    else if (derivation.kind !== "function" && isReference(type))
      throw c.findings.refuse("misplaced-reference", span);
    else if (derivation.kind === "function") type = functionType(c, type, derivation, span);
    else if (derivation.kind === "array") type = arrayType(c, type, derivation, span);
    else {
      const { owner, isConst } = derivation;
      const isConstMethod = i > 0 && isConstFunction(derivations[i - 1]);
      type =
        (owner && c.dialect?.memberPointer(isConstMethod ? constOf(type) : type, owner)) ??
        pointerTo(type);
      if (isConst) type = constOf(type);
    }
    requireShallow(c, type, span);
  }
  return type;
}

function isConstFunction(derivation: Derivation): boolean {
  return derivation.kind === "function" && derivation.isConst === true;
}

function arrayType(
  c: Checker,
  element: CType,
  { length: written, isUnspecified }: ArrayDerivation,
  span: Span,
): CType {
  if (element.kind === "array" && !isComplete(element)) {
    throw c.findings.refuse("missing-array-length", span);
  }
  c.requireComplete(element, span);
  if (isUnspecified) return varyingArray(c, element, constant(1n, INT, span));
  if (!written) return { kind: "array", element, length: null };
  const typed = asInteger(c, expression(c, written));
  const length = c.constantNumber(typed);
  if (length === null) {
    if (c.scope.isFileScope) throw c.notConstant(typed);
    return varyingArray(c, element, typed);
  }
  if (length < 0n) throw c.findings.refuse("negative-array-length", written.span);
  if (length > MAX_OBJECT_SIZE) {
    throw c.findings.refuse("object-too-large", written.span, {
      limit: inMegabytes(MAX_OBJECT_SIZE),
    });
  }
  const type: CType = { kind: "array", element, length: Number(length) };
  c.requireRoom(type, span);
  return type;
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
  // Lengths among the parameters are set only by the function's own body.
  const [types] = gatheringLengths(
    c,
    () => nodes && c.scope.inBlock(() => nodes.flatMap((node) => declareParameter(c, node))),
  );
  const isEmpty = types?.length === 1 && types[0].kind === "void" && !nodes?.[0].declarator.name;
  if (!isEmpty) {
    const misplaced = nodes?.find((_, i) => types?.at(i)?.kind === "void");
    if (misplaced) throw c.findings.refuse("void-variable", misplaced.specifiers.span);
  }
  return { kind: "function", result, parameters: isEmpty ? [] : types, isVariadic };
}

/** Declares the parameter too, since a later one's length may mention it. */
function declareParameter(c: Checker, node: TypeName): CType | CType[] {
  if (node.packs && c.dialect) return c.dialect.expanded(node.packs, () => parameterType(c, node));
  const type = parameterType(c, node);
  const { name } = node.declarator;
  if (name)
    declareOnce(c, name, { kind: "variable", variable: newLocal(name.text, type, name), type });
  return type;
}

export function parameterType(c: Checker, { specifiers, declarator }: TypeName): CType {
  const { storage, span } = specifiers;
  if (storage && storage !== "register") {
    throw c.findings.refuse("bad-storage-class", span, { keyword: storage });
  }
  const { derivations } = declarator;
  // An array parameter is a pointer, so `int cells[n]` needs no constant length.
  const outermost = derivations.at(-1);
  const adjusted =
    outermost?.kind === "array"
      ? [...derivations.slice(0, -1), { kind: "array", length: null } as const]
      : derivations;
  const length = outermost?.kind === "array" && outermost.length && expression(c, outermost.length);
  if (length && c.dialect && c.constantNumber(length) === null)
    c.findings.tolerate("parameter-length", length.span);
  const base = specifiedType(c, specifiers);
  const written = derivedType(c, base, { ...declarator, derivations: adjusted });
  if (written.kind === "function") return pointerTo(written);
  return written.kind === "array" ? pointerTo(written.element) : written;
}
