// Structured bindings, and the variable of a range `for`, which may be one.
import { LONG } from "../../../arithmetic/integers";
import { constant } from "../../../check/build";
import { namedType } from "../../../check/declarations/declarators";
import { memberOf, referent, subscripted } from "../../../check/expressions/access";
import type { Routine } from "../../../check/routine";
import { sequence, type Action, type Typed } from "../../../check/tree";
import { isReference, isScalar, referenceTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import { typeName } from "../../../program/type-name";
import type { CType } from "../../../program/types";
import type { Receiver } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { copying } from "../objects/construction";
import { type Argument } from "../overloading/arguments";
import { declareObject, type Declared } from "./locals";
import { planGiven } from "./variables";

export function unnamed(c: CppChecker, routine: Routine, type: CType, given: Argument): Declared {
  return declareObject(c, routine, planGiven(c, type, given, given.span), null, given.span);
}

/** Declares the variable of a range `for`, or the names of a structured binding. */
export function receive(
  c: CppChecker,
  routine: Routine,
  receiver: Receiver,
  given: Argument,
): Action {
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
