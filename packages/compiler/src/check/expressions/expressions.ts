import { INT, SIZE } from "../../arithmetic/integers";
import type { Span } from "../../lex/source-text";
import { MAX_EXPRESSION_HEIGHT } from "../../limits";
import type { Expression, ExpressionOf } from "../../parse/syntax";
import { alignmentOf, type CType } from "../../program/types";
import { cast, comma, comparisonWithZero, constant, logical } from "../build";
import type { Checker } from "../checker";
import { namedType } from "../declarations/declarators";
import { compoundLiteral } from "../declarations/objects";
import { settingLengths, sizeValue } from "../declarations/varying";
import { isLvalue, type Typed } from "../tree";
import { isScalar } from "../type-rules";
import { named, pointee, selected, stringLiteral, subscripted } from "./access";
import { assignment, update } from "./assignments";
import { call } from "./calls";
import { addressOf, asEffect, asTruth, asValue, decayed } from "./conversions";
import { selection, statementExpression } from "./extensions";
import { binaryOperation, choice, explicitCast, unaryOperation } from "./operators";

/** An expression as it stands: it may be an array, or void. */
export function expression(c: Checker, node: Expression): Typed {
  if (++c.height > MAX_EXPRESSION_HEIGHT) {
    throw c.findings.refuse("expression-too-long", node.span, { limit: MAX_EXPRESSION_HEIGHT });
  }
  const hasEffect = node.kind === "call" || node.kind === "assignment" || node.kind === "increment";
  const watched = c.watched?.(node);
  if (c.isWatch && hasEffect && !watched) throw c.findings.refuse("watch-effect", node.span);
  const result = watched ?? c.dialect?.expression(node) ?? anyExpression(c, node);
  c.height--;
  c.linker.onTyped?.(node, result.type);
  return result;
}

export function value(c: Checker, node: Expression): Typed {
  return asValue(c, expression(c, node));
}

export function condition(c: Checker, node: Expression): Typed {
  return asTruth(c, expression(c, node));
}

export function effect(c: Checker, node: Expression): Typed {
  return asEffect(c, expression(c, node));
}

function anyExpression(c: Checker, node: Expression): Typed {
  const { span } = node;
  switch (node.kind) {
    case "constant":
      return node;
    case "string":
      return stringLiteral(c, node.bytes, span);
    case "name":
      return named(c, node.name, c.scope.find(node.name), span);
    case "unary":
      return unary(c, node);
    case "binary":
      return binaryOperation(c, node.operator, value(c, node.left), value(c, node.right), span);
    case "logical":
      return logical(node.operator, condition(c, node.left), condition(c, node.right), span);
    case "conditional": {
      const test = condition(c, node.test);
      const whenTrue = decayed(c, expression(c, node.whenTrue));
      return choice(c, test, whenTrue, decayed(c, expression(c, node.whenFalse)), span);
    }
    case "comma": {
      const left = effect(c, node.left);
      return comma(left, decayed(c, expression(c, node.right)), span);
    }
    case "assignment": {
      const target = expression(c, node.left);
      const source = value(c, node.right);
      if (node.operator) return update(c, target, node.operator, source, false, span);
      return assignment(c, target, source, span);
    }
    case "increment": {
      const one = constant(1n, INT, span);
      return update(c, expression(c, node.operand), node.operator, one, node.isPostfix, span);
    }
    case "call":
      return call(c, node);
    case "subscript":
      return subscripted(c, expression(c, node.left), expression(c, node.right), span);
    case "member":
      return selected(c, expression(c, node.object), node);
    case "cast":
      return settingLengths(c, () => {
        const type = namedType(c, node.target);
        if (type.kind === "void") return cast(effect(c, node.operand), type, span);
        return explicitCast(c, value(c, node.operand), type, span);
      });
    case "compound-literal":
      return compoundLiteral(c, node);
    case "size-of-type":
      return settingLengths(c, () => size(c, namedType(c, node.target), span));
    case "align-of":
      return constant(BigInt(alignmentOf(namedType(c, node.target))), SIZE, span);
    case "size-of":
      return size(c, unevaluated(c, node.operand).type, span);
    case "generic":
      return expression(c, selection(c, node));
    case "statements":
      return statementExpression(c, node);
    default:
      throw c.findings.fatal("cpp", span);
  }
}

function unary(c: Checker, { operator, operand, span }: ExpressionOf<"unary">): Typed {
  if (operator === "&") {
    const object = expression(c, operand);
    if (!isLvalue(object)) throw c.refuse("not-addressable", object);
    return addressOf(c, object, object.type, span);
  }
  const checked = value(c, operand);
  if (operator === "*") return pointee(c, checked, span);
  if (operator !== "!") return unaryOperation(c, operator, checked, span);
  if (!isScalar(checked.type)) throw c.refuse("not-scalar", checked);
  return comparisonWithZero("==", checked, span);
}

export function unevaluated(c: Checker, node: Expression): Typed {
  const { isEvaluated } = c;
  c.isEvaluated = false;
  const typed = expression(c, node);
  c.isEvaluated = isEvaluated;
  return typed;
}

/** gcc gives `void` a size of 1. */
function size(c: Checker, type: CType, span: Span): Typed {
  if (type.kind !== "void") c.requireComplete(type, span);
  return cast(sizeValue(type, span), SIZE, span);
}
