import { LONG } from "../../arithmetic/integers";
import { comparison, constant, convert } from "../../check/build";
import { namedType } from "../../check/declarations/declarators";
import { lengthValue } from "../../check/declarations/varying";
import { memberOf, referent, subscripted } from "../../check/expressions/access";
import { integerConstant } from "../../check/expressions/constants";
import { asEffect, asTruth } from "../../check/expressions/conversions";
import type { Routine } from "../../check/routine";
import { exitTo, jump, label, loopBody, scoped, statement, step } from "../../check/statements";
import { evaluation, NOTHING, sequence, type Action, type Typed } from "../../check/tree";
import { isReference, isScalar, referenceTo } from "../../check/type-rules";
import type { Span } from "../../lex/source-text";
import type { Statement, StatementOf } from "../../parse/syntax";
import { typeName } from "../../program/type-name";
import type { CType } from "../../program/types";
import type { Receiver } from "../parse/syntax";
import type { CppChecker } from "./checker";
import { declareVariables } from "./declarations";
import { tryStatement } from "./exceptions/handlers";
import { callOneOf } from "./expressions/calls";
import { binary, increment, unary } from "./expressions/operators";
import { returnStatement } from "./functions/returns";
import { doubtStatement } from "./leniency/declarations";
import { using } from "./namespaces";
import { copying, initialiser } from "./objects/construction";
import { assign } from "./objects/effects";
import { fresh, lvalueOf, referenceOf } from "./objects/lifetimes";
import { argumentOf, type Argument } from "./overloading/arguments";
import { materialised } from "./overloading/conversions";
import { AUTO, hasAuto, valueType } from "./types";
import { declareObject, type Declared } from "./variables/locals";
import { planGiven } from "./variables/variables";

/** Null for a statement that is the same in C. */
export function cppStatement(c: CppChecker, routine: Routine, node: Statement): Action | null {
  doubtStatement(c, node);
  switch (node.kind) {
    case "declaration":
      return declareVariables(c, node);
    case "using":
      using(c, node);
      return NOTHING;
    case "if": {
      if (!node.isConstexpr) return null;
      const [{ test, body }] = node.arms;
      const taken = integerConstant(c, test) !== 0n ? body : node.otherwise;
      return taken ? statement(c, routine, taken) : NOTHING;
    }
    case "binding": {
      const action = receive(c, routine, node.receiver, argumentOf(c, node.value));
      return sequence(step(c, node.span), action);
    }
    case "try":
      return tryStatement(c, routine, node);
    case "range-for":
      return scoped(c, routine, node.header, () => rangeFor(c, routine, node));
    case "return":
      return c.frame && sequence(step(c, node.span), returnStatement(c, routine, c.frame, node));
    default:
      return null;
  }
}

function unnamed(c: CppChecker, routine: Routine, type: CType, given: Argument): Declared {
  return declareObject(c, routine, planGiven(c, type, given, given.span), null, given.span);
}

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

/** Declares the variable of a range `for`, or the names of a structured binding. */
function receive(c: CppChecker, routine: Routine, receiver: Receiver, given: Argument): Action {
  const {
    parts,
    declarator: { name },
  } = receiver;
  const declared = namedType(c, receiver);
  if (name)
    return declareObject(c, routine, planGiven(c, declared, given, name), name, name).action;
  const isArrayCopy =
    given.kind !== "braces" && given.type.kind === "array" && !isReference(declared);
  const whole = isArrayCopy
    ? declareObject(
        c,
        routine,
        { type: given.type, maker: () => copying(c, given.type, given) },
        null,
        given.span,
      )
    : unnamed(c, routine, declared, given);
  const { type } = whole.object;
  const { count, partAt } = partsOf(c, whole.object);
  if (!parts || count !== parts.length)
    throw c.findings.refuse("binding-count", given.span, {
      type: typeName(type),
      given: parts?.length ?? 0,
    });
  const actions = parts.map((part, i) => {
    const [value, isReferred] = partAt(i, part);
    // Nothing else can reach a copy's parts, so a number can be a variable of its own.
    const isCopy = isScalar(value.type) && !isReference(declared) && !isReferred;
    return declareObject(
      c,
      routine,
      planGiven(c, isCopy ? value.type : referenceTo(value.type), value, part),
      part,
      part,
    ).action;
  });
  return sequence(whole.action, ...actions);
}

interface Parts {
  readonly count: number | null;
  /** A part, and whether the whole only refers to it. */
  partAt(index: number, span: Span): [Typed, boolean];
}

/** What a structured binding takes apart: an array, a `std::array`, a tuple or public members. */
function partsOf(c: CppChecker, whole: Typed): Parts {
  const { type } = whole;
  if (type.kind === "array") {
    return {
      count: type.length,
      partAt: (i, span) => [subscripted(c, whole, constant(BigInt(i), LONG, span), span), false],
    };
  }
  const info = c.opened(type, whole.span);
  const members = info?.names.has("__tuple")
    ? (info.type.record.members ?? [])
    : (info?.parts ?? []).flatMap(({ member, access }) => (access === "public" ? member : []));
  if (info?.type.record.elements?.role === "array" && members.length === 1)
    return partsOf(c, memberOf(whole, members[0], whole.span));
  return {
    count: members.length,
    partAt: (i, span) => [
      referent(memberOf(whole, members[i], span)),
      isReference(members[i].type),
    ],
  };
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
function rangeFor(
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
