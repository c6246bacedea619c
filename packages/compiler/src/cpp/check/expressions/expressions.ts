import { CHAR, SIZE } from "../../../arithmetic/integers";
import { cast, constant } from "../../../check/build";
import { namedType } from "../../../check/declarations/declarators";
import { settingLengths } from "../../../check/declarations/varying";
import { pointee, stringLiteral, undeclared } from "../../../check/expressions/access";
import { addressOf, asEffect, asValue } from "../../../check/expressions/conversions";
import { condition, expression } from "../../../check/expressions/expressions";
import { explicitCast } from "../../../check/expressions/operators";
import type { Typed, Unfinished } from "../../../check/tree";
import { constOf, isReference, isScalar } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Expression, ExpressionOf } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { typeId } from "../classes/type-infos";
import { throwExpression } from "../exceptions/throwing";
import { lambdaExpression } from "../lambdas/lambdas";
import { doubtCast, doubtNarrowing } from "../leniency/expressions";
import { doubtName } from "../leniency/names";
import { findMember, lookUp, lookUpQualified } from "../names";
import { initialiser } from "../objects/construction";
import { fresh, lvalueOf, referenceOf } from "../objects/lifetimes";
import { argumentOf, initialiserOf, type Given } from "../overloading/arguments";
import { byConversionFunction, converted, match } from "../overloading/conversions";
import { functionMatch, unchosenFunction } from "../overloading/function-values";
import { bareTemplate, deducedClass } from "../templates/class-arguments";
import { folded, packSizeOf } from "../templates/packs";
import { isPlain, NULLPTR } from "../types";
import { unknownName } from "../unknown-names";
import { deleteExpression, newExpression } from "./allocation";
import { assignmentOf } from "./assignments";
import { call, callOneOf } from "./calls";
import { asQualified, asRelated, dynamicCast } from "./class-casts";
import {
  addressedMember,
  asMemberOf,
  memberAddress,
  pointedField,
  pointedTo,
} from "./member-pointers";
import { memberValue, objectOf } from "./members";
import { binary, conditional, increment, logicalOperation, subscript, unary } from "./operators";

const CONST_CHAR = constOf(CHAR);

/** Null for an expression that is the same in C. */
export function cppExpression(c: CppChecker, node: Expression): Typed | null {
  const { span } = node;
  const checked = (operand: Expression): Typed => expression(c, operand);
  switch (node.kind) {
    case "nullptr":
      return constant(0n, NULLPTR, span);
    case "string": {
      const literal: Unfinished<Typed> = stringLiteral(c, node.bytes, span);
      literal.type = { kind: "array", element: CONST_CHAR, length: node.bytes.length };
      return literal;
    }
    case "name": {
      const meaning = lookUp(c, node.name) ?? (node.name === "this" ? thisOf(c, span) : undefined);
      if (meaning && "span" in meaning) return meaning;
      if (meaning?.kind === "template" && meaning === c.environment.unit.std?.get(node.name))
        throw unknownName(c, node.name, span);
      if (meaning) doubtName(c, node.name, meaning, false, span);
      if (meaning) return memberValue(c, c.frame?.self?.(span) ?? null, meaning, node.name, span);
      if (node.name.startsWith("__")) return undeclared(c, node.name, span);
      throw unknownName(c, node.name, span);
    }
    case "qualified": {
      const { name, templateArguments } = node.name;
      const meaning = lookUpQualified(c, node.name);
      return memberValue(
        c,
        asQualified(c, c.frame?.self?.(span) ?? null, node.name, meaning),
        meaning,
        name.text,
        span,
        templateArguments,
      );
    }
    case "member": {
      const { object, info } = objectOf(c, node);
      if (!info) throw c.findings.refuse("uncalled-method", span, { name: node.name.text });
      return memberValue(c, object, findMember(c, info, node.name), node.name.text, span);
    }
    case "call":
      return call(c, node);
    case "unary":
      if (node.operator === "&" && node.operand.kind === "subscript")
        return elementAddress(c, node.operand, span);
      return namedMember(c, node) ?? unary(c, node.operator, checked(node.operand), span);
    case "binary":
      return binary(c, node.operator, checked(node.left), argumentOf(c, node.right), span);
    case "logical":
      return logicalOperation(c, node.operator, checked(node.left), checked(node.right), span);
    case "conditional":
      return conditional(
        c,
        condition(c, node.test),
        checked(node.whenTrue),
        checked(node.whenFalse),
        span,
      );
    case "assignment":
      return assignmentOf(c, node.operator, checked(node.left), argumentOf(c, node.right), span);
    case "increment":
      return increment(c, node.operator, node.isPostfix, checked(node.operand), span);
    case "subscript":
      return subscript(c, checked(node.left), argumentOf(c, node.right), span);
    case "cast":
      return settingLengths(c, () =>
        castTo(
          c,
          namedType(c, node.target),
          unchosenFunction(c, node.operand) ?? checked(node.operand),
          span,
          node.isStatic,
        ),
      );
    case "dynamic-cast":
      return dynamicCast(c, namedType(c, node.target), checked(node.operand), span);
    case "typeid":
      return typeId(c, node);
    case "pointed-member":
      return pointedField(c, node);
    case "throw":
      return throwExpression(c, node);
    case "construction": {
      const template = bareTemplate(c, node.target.specifiers);
      const given = initialiserOf(c, node.initialiser);
      const type = template ? deducedClass(c, template, given, span) : namedType(c, node.target);
      return construction(c, type, given, span);
    }
    case "compound-literal": {
      const type = namedType(c, node.target);
      c.opened(type, span);
      return isPlain(type) ? null : construction(c, type, argumentOf(c, node.list), span);
    }
    case "new":
      return newExpression(c, node);
    case "delete":
      return deleteExpression(c, node);
    case "lambda":
      return lambdaExpression(c, node);
    case "fold":
      return folded(c, node);
    case "pack-size":
      return packSizeOf(c, node.name, span);
    case "expansion":
      throw c.findings.refuse("misplaced-pack", span);
    case "braces":
    case "parenthesised":
      throw c.findings.refuse("misplaced-braces", span);
    default:
      return null;
  }
}

/** Null unless it is `&Class::name`. */
function namedMember(c: CppChecker, node: Expression): Typed | null {
  const meaning = addressedMember(c, node);
  if (meaning?.kind === "field") return memberAddress(c, meaning, node.span);
  if (meaning?.kind !== "overloads") return null;
  return unchosenFunction(c, node) ?? memberAddress(c, meaning.callables[0], node.span);
}

/** In a member's own initialiser, where the constructor's names are not in scope. */
function thisOf(c: CppChecker, span: Span): Typed | undefined {
  const self = c.frame?.self?.(span);
  return self && addressOf(c, self, self.type, span);
}

/** `&v[v.size()]` is the end of a `vector`, though `v[v.size()]` is outside it. */
function elementAddress(c: CppChecker, node: ExpressionOf<"subscript">, span: Span): Typed {
  const [left, right] = [expression(c, node.left), argumentOf(c, node.right)];
  const method = c.opened(left.type, span)?.names.get("__address");
  return method?.kind === "overloads" && match(c, right, SIZE)
    ? callOneOf(c, method.callables, left, [right], span)
    : unary(c, "&", subscript(c, left, right, node.span), span);
}

function castTo(c: CppChecker, type: CType, operand: Typed, span: Span, isStatic = false): Typed {
  if (type.kind === "void") return cast(asEffect(c, operand), type, span);
  if (isReference(type)) {
    const object = !match(c, operand, type) && lvalueOf(c, operand);
    c.opened(type.target, span);
    const address =
      object && (asRelated(c, referenceOf(c, object), type) ?? referenceOf(c, object));
    const pointer = address ? cast(address, type, span) : converted(c, operand, type);
    return pointee(c, pointer, span);
  }
  if (type.kind === "struct")
    return fresh(c, type, span, initialiser(c, type, { kind: "direct", items: [operand] }, span));
  if (pointedTo(type) && pointedTo(operand.type)) return asMemberOf(c, operand, type);
  const chosen = functionMatch(c, operand, type);
  if (chosen) return chosen.apply();
  if (type.kind === "pointer") c.opened(type.target, span);
  doubtCast(c, operand, type, isStatic, span);
  return (
    asRelated(c, operand, type) ??
    explicitCast(
      c,
      byConversionFunction(c, operand, type, true)?.apply() ?? asValue(c, operand),
      type,
      span,
    )
  );
}

/** `T(…)` and `T{…}`. */
function construction(c: CppChecker, type: CType, given: Given, span: Span): Typed {
  const items = "items" in given ? given.items : [given];
  const [first] = items;
  const isCast = items.length === 1 && (given.kind === "direct" || isScalar(type));
  if (isCast && given.kind === "braces") doubtNarrowing(c, first, type);
  if (isCast && first.kind !== "braces") return castTo(c, type, first, span);
  if (items.length === 0 && isScalar(type)) return constant(0n, type, span);
  return fresh(c, type, span, initialiser(c, type, given, span));
}
