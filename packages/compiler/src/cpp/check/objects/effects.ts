// Builds the code that nobody wrote: sequences, tests, stores and loops over an array.
import { INT, LONG } from "../../../arithmetic/integers";
import {
  arithmetic,
  comma,
  comparison,
  constant,
  convert,
  variableNode,
} from "../../../check/build";
import type { Checker } from "../../../check/checker";
import { isVarying, lengthValue, sizeValue } from "../../../check/declarations/varying";
import { newLocal, type Definition, type Typed } from "../../../check/tree";
import { VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { ArrayType } from "../../../program/types";

export function noEffect(span: Span): Typed {
  return constant(0n, INT, span);
}

/** The effects in order, as a tree that stays shallow however many they are. */
export function inTurn(effects: readonly Typed[], span: Span): Typed {
  if (effects.length <= 1) return effects.at(0) ?? noEffect(span);
  const half = effects.length >> 1;
  return comma(inTurn(effects.slice(0, half), span), inTurn(effects.slice(half), span), span);
}

export function when(test: Typed, whenTrue: Typed, whenFalse = noEffect(test.span)): Typed {
  return { kind: "conditional", type: VOID, test, whenTrue, whenFalse, span: test.span };
}

/** Stores the bytes, even in what is const. */
export function assign(target: Typed, value: Typed): Typed {
  return { kind: "assign", type: target.type, target, value, span: value.span };
}

/** Evaluates a scalar once, for work that mentions it many times. */
export function keeping(value: Typed, work: (kept: Typed) => Typed): Typed {
  const { type, span } = value;
  const variable = newLocal(null, type, span);
  const kept = variableNode(variable, span);
  return comma(
    { kind: "temporary", type, variable, construct: assign(kept, value), destroy: null, span },
    work(kept),
    span,
  );
}

/** Evaluates the work for each index from `first` up to `count`, or else down from `count`. */
export function forEachIndex(
  first: number | "backwards",
  count: Typed,
  work: (index: Typed) => Typed,
): Typed {
  const { span } = count;
  const number = (value: number): Typed => constant(BigInt(value), LONG, span);
  const end = convert(count, LONG);
  return keeping(first === "backwards" ? end : number(first), (index) => {
    const advance = assign(
      index,
      arithmetic("+", LONG, index, number(first === "backwards" ? -1 : 1), span),
    );
    return first === "backwards"
      ? {
          kind: "repeat",
          type: VOID,
          test: comparison(">", index, number(0), span),
          body: comma(advance, work(index), span),
          span,
        }
      : {
          kind: "repeat",
          type: VOID,
          test: comparison("<", index, end, span),
          body: comma(work(index), advance, span),
          span,
        };
  });
}

export function lengthOf(type: ArrayType, span: Span): Typed {
  return convert(lengthValue(type, span), LONG);
}

export function elementOf(array: Typed, type: ArrayType, index: Typed): Typed {
  const { span } = array;
  const { element, length } = type;
  const varying = isVarying(type)
    ? { length: lengthValue(type, span), stride: convert(sizeValue(element, span), INT) }
    : undefined;
  return { kind: "element", type: element, array, index, length: length ?? 0, varying, span };
}

/** A function that nobody wrote, and that has no variable but its parameters. */
export function hiddenDefinition(
  c: Checker,
  facts: Pick<Definition, "name" | "type" | "span" | "parameters" | "body">,
): Definition {
  const entry = c.step("enter", facts.span);
  return {
    ...facts,
    isInline: false,
    isHidden: true,
    locals: [],
    escaping: new Set(),
    jumpedOver: new Set(),
    entry,
  };
}
