// `typeid`. Each type has one `type_info`, which holds its name.
import { cast, comma, truth } from "../../../check/build";
import { namedType } from "../../../check/declarations/declarators";
import { pointee, stringLiteral } from "../../../check/expressions/access";
import { asValue } from "../../../check/expressions/conversions";
import { expression, unevaluated } from "../../../check/expressions/expressions";
import type { Typed } from "../../../check/tree";
import { constOf, isReference, pointerTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { ExpressionOf } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { libraryCall } from "../expressions/calls";
import { keeping, noEffect, when } from "../objects/effects";
import { referenceOf } from "../objects/lifetimes";
import { keyOf, unqualified } from "../types";
import { mangledName } from "./mangling";
import { staticWords, typeOfObject } from "./tables";
import { isPolymorphic } from "./virtuals";

function typeInfoClass({ shared }: CppChecker): CType | null {
  const meaning = shared.library?.get("type_info");
  return meaning?.kind === "type" ? meaning.type : null;
}

export class TypeInfos {
  private readonly addresses = new Map<string, Typed>();

  /** Null in a program that never asks, since the library has the class only for one that does. */
  addressIfUsed(c: CppChecker, type: CType, span: Span): Typed | null {
    if (!typeInfoClass(c)) return null;
    const key = keyOf(unqualified(type));
    const name = (): Typed =>
      asValue(c, stringLiteral(c, span.source.codec.encode(`${mangledName(type)}\0`), span));
    const address = this.addresses.get(key) ?? staticWords(c, [name()], span);
    this.addresses.set(key, address);
    return { ...address, span };
  }
}

export function typeId(c: CppChecker, { operand, span }: ExpressionOf<"typeid">): Typed {
  const written = "specifiers" in operand ? namedType(c, operand) : unevaluated(c, operand).type;
  const type = isReference(written) ? written.target : written;
  const info = c.opened(type, span);
  const [result, known] = [typeInfoClass(c), c.shared.typeInfos.addressIfUsed(c, type, span)];
  if (!result || !known)
    throw c.findings.refuse("missing-include", span, { name: "typeid", header: "typeinfo" });
  const isDynamic = !("specifiers" in operand) && info && isPolymorphic(info);
  const address = isDynamic ? dynamicType(c, expression(c, operand)) : known;
  return pointee(c, cast(address, pointerTo(constOf(result)), span), span);
}

function dynamicType(c: CppChecker, object: Typed): Typed {
  const { span } = object;
  if (object.kind !== "pointee" || isReference(object.pointer.type))
    return typeOfObject(c, referenceOf(c, object));
  return keeping(object.pointer, (kept) =>
    comma(
      when(truth(kept), noEffect(span), libraryCall(c, "__throw_bad_typeid", [], span)),
      typeOfObject(c, kept),
      span,
    ),
  );
}
