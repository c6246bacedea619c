// If an exception leaves the making of an array or an aggregate, the parts that are made are ended.
import { LONG } from "../../../arithmetic/integers";
import { arithmetic, comma, comparison, constant, variableNode } from "../../../check/build";
import { newLocal, type Typed } from "../../../check/tree";
import type { Span } from "../../../lex/source-text";
import type { CppChecker } from "../checker";
import { assign, forEachIndex, inTurn, when } from "../objects/effects";
import { destruction, type Make } from "../objects/lifetimes";
import { isTrivial } from "../types";

/** Has the effect. If an exception leaves it, `undo` is given the count that it had reached. */
function undoing(span: Span, work: (count: Typed) => Typed, undo: (count: Typed) => Typed): Typed {
  const variable = newLocal(null, LONG, span);
  const count = variableNode(variable, span);
  const reset = assign(count, constant(0n, LONG, span));
  const guard: Typed = {
    kind: "temporary",
    type: LONG,
    variable,
    construct: reset,
    destroy: undo(count),
    span,
  };
  return inTurn([guard, work(count), reset], span);
}

function counted(count: Typed, made: Typed): Typed {
  const { span } = count;
  return comma(
    made,
    assign(count, arithmetic("+", LONG, count, constant(1n, LONG, span), span)),
    span,
  );
}

/** `work` makes the elements in order, and passes the making of each through `made`. */
export function fillingElements(
  c: CppChecker,
  elementAt: (index: Typed) => Typed,
  span: Span,
  work: (made: (making: Typed) => Typed) => Typed,
): Typed {
  const { type } = elementAt(constant(0n, LONG, span));
  if (!c.shared.hasHandlers || isTrivial(type, "destroy")) return work((making) => making);
  return undoing(
    span,
    (count) => work((making) => counted(count, making)),
    (count) => forEachIndex("backwards", count, (index) => destruction(c, elementAt(index), span)),
  );
}

export function fillingMembers(
  c: CppChecker,
  members: readonly Typed[],
  makes: readonly Make[],
  span: Span,
): Typed {
  const makings = makes.map((make, i) => make(members[i]));
  // Once the last is made, nothing is left to throw.
  const ends = members
    .slice(0, -1)
    .flatMap((member, i) => (isTrivial(member.type, "destroy") ? [] : { member, i }))
    .reverse();
  if (!c.shared.hasHandlers || ends.length === 0) return inTurn(makings, span);
  return undoing(
    span,
    (count) =>
      inTurn(
        makings.map((making) => counted(count, making)),
        span,
      ),
    (count) =>
      inTurn(
        ends.map(({ member, i }) =>
          when(
            comparison(">", count, constant(BigInt(i), LONG, span), span),
            destruction(c, member, span),
          ),
        ),
        span,
      ),
  );
}
