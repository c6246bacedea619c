// `for (item : range)`, as a loop over an index or an iterator.
import { LONG } from "../../arithmetic/integers";
import { comparison, constant, convert } from "../../check/build";
import { namedType } from "../../check/declarations/declarators";
import { lengthValue } from "../../check/declarations/varying";
import { subscripted } from "../../check/expressions/access";
import { asEffect, asTruth } from "../../check/expressions/conversions";
import type { Routine } from "../../check/routine";
import { exitTo, jump, label, loopBody, scoped, step } from "../../check/statements";
import { evaluation, NOTHING, sequence, type Action, type Typed } from "../../check/tree";
import { isReference } from "../../check/type-rules";
import type { StatementOf } from "../../parse/syntax";
import type { CType } from "../../program/types";
import type { CppChecker } from "./checker";
import { callOneOf } from "./expressions/calls";
import { binary, increment, unary } from "./expressions/operators";
import { initialiser } from "./objects/construction";
import { assign } from "./objects/effects";
import { fresh, lvalueOf, referenceOf } from "./objects/lifetimes";
import { argumentOf, type Argument } from "./overloading/arguments";
import { materialised } from "./overloading/conversions";
import { AUTO, hasAuto, valueType } from "./types";
import { receive, unnamed } from "./variables/bindings";
import { declareObject, type Declared } from "./variables/locals";

/** Keeps an object, or a temporary, to the end of the block without copying it. */
function held(c: CppChecker, routine: Routine, value: Typed): Declared {
  if (value.kind === "variable") return { action: NOTHING, object: value };
  const pointer = referenceOf(c, lvalueOf(c, value) ?? materialised(c, value));
  return declareObject(
    c,
    routine,
    { type: pointer.type, maker: () => (target) => assign(target, pointer) },
    null,
    value.span,
  );
}

interface Walk {
  readonly start: Action;
  readonly hasMore: Typed;
  readonly current: Typed;
  readonly advance: Typed;
}

function walk(c: CppChecker, routine: Routine, range: Typed): Walk {
  const { type, span } = range;
  const info = c.opened(type, span);
  if (type.kind === "array") {
    const { action, object: index } = unnamed(c, routine, LONG, constant(0n, LONG, span));
    const hasMore = comparison("<", index, convert(lengthValue(type, span), LONG), span);
    return {
      start: action,
      hasMore,
      current: subscripted(c, range, index, span),
      advance: increment(c, "+", false, index, span),
    };
  }
  const [position, end] = ["begin", "end"].map((name) => {
    const method = info?.names.get(name);
    const free =
      info && !method && (info.environment.space?.names.get(name) ?? c.scope.file.get(name));
    if (free && free.kind === "overloads")
      return unnamed(c, routine, AUTO, callOneOf(c, free.callables, null, [range], span));
    if (method?.kind !== "overloads") throw c.refuse("not-range", range);
    return unnamed(c, routine, AUTO, callOneOf(c, method.callables, range, [], span));
  });
  return {
    start: sequence(position.action, end.action),
    hasMore: asTruth(c, binary(c, "!=", position.object, end.object, span)),
    current: unary(c, "*", position.object, span),
    advance: increment(c, "+", false, position.object, span),
  };
}

/** `{1, 2, 3}` is walked as an array. */
function rangeOf(c: CppChecker, given: Argument, declared: CType): Typed {
  if (given.kind !== "braces") return given;
  const { items, span } = given;
  const first = items.at(0);
  const written = isReference(declared) ? declared.target : declared;
  const element = first && first.kind !== "braces" ? valueType(first.type) : written;
  if (hasAuto(element)) throw c.findings.refuse("misplaced-braces", span);
  const type: CType = { kind: "array", element, length: items.length };
  return fresh(c, type, span, initialiser(c, type, given, span));
}

/** Each round is one step, which takes the next element if there is one. */
export function rangeFor(
  c: CppChecker,
  routine: Routine,
  { header, receiver, range: node, body }: StatementOf<"range-for">,
): Action {
  const [top, again, end] = [Symbol(), Symbol(), Symbol()];
  const range = held(c, routine, rangeOf(c, argumentOf(c, node), namedType(c, receiver)));
  const { start, hasMore, current, advance } = walk(c, routine, range.object);
  const first = step(c, header);
  const outside = exitTo(c, routine, end);
  let round = NOTHING;
  const inner = scoped(c, routine, header, () => {
    const take = receive(c, routine, receiver, current);
    round = step(c, header, "test");
    return sequence(
      take,
      loopBody(c, routine, body, outside, exitTo(c, routine, again)),
      label(again),
    );
  });
  return sequence(
    first,
    range.action,
    start,
    label(top),
    round,
    { kind: "branch", value: hasMore, when: false, target: end },
    inner,
    evaluation(asEffect(c, advance)),
    jump(top),
    label(end),
  );
}
