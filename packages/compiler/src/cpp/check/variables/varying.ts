// Variable-length arrays, which g++ allows, even of objects and with an initialiser.
import { INT } from "../../../arithmetic/integers";
import { constant, variableNode } from "../../../check/build";
import { declareLocal } from "../../../check/declarations/objects";
import { sizeValue } from "../../../check/declarations/varying";
import { referent } from "../../../check/expressions/access";
import type { Routine } from "../../../check/routine";
import { evaluation, sequence, type Action, type Typed } from "../../../check/tree";
import { storageOf } from "../../../check/type-rules";
import type { InitDeclarator } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { defaultInitialiser, initialiser, valueInitialiser } from "../objects/construction";
import { elementOf, forEachIndex, inTurn, lengthOf } from "../objects/effects";
import { argumentOf, type Argument } from "../overloading/arguments";
import { endOnLeaving } from "./locals";

export function declareVarying(
  c: CppChecker,
  routine: Routine,
  type: CType,
  { declarator: { name }, initialiser: written }: InitDeclarator,
): Action {
  const { variable } = declareLocal(c, routine, storageOf(type), name);
  const array = referent(variableNode(variable, name));

  /** An item without braces is the first element of its row, as in `= {0}`. */
  const fill = (target: Typed, given: Argument | null): Typed => {
    const { type: own } = target;
    if (own.kind !== "array")
      return (given ? initialiser(c, own, given, name) : valueInitialiser(c, own, name))(target);
    const items = given?.kind === "braces" ? given.items : given ? [given] : [];
    if (
      own.element.kind === "array" &&
      items.length > 1 &&
      items.some(({ kind }) => kind !== "braces")
    ) {
      throw c.findings.refuse("variable-length-initialiser", name, { name: name.text });
    }
    const listed = items.map((item, i) =>
      fill(elementOf(target, own, constant(BigInt(i), INT, name)), item),
    );
    return inTurn(
      [
        ...listed,
        forEachIndex(items.length, lengthOf(own, name), (index) =>
          fill(elementOf(target, own, index), null),
        ),
      ],
      name,
    );
  };
  if (written && written.kind !== "list") throw c.findings.refuse("needs-braces", written.span);
  const made = written
    ? fill(array, argumentOf(c, written))
    : defaultInitialiser(c, type, name.text, name)(array);
  endOnLeaving(c, routine, array);
  return sequence({ kind: "allocate", variable, size: sizeValue(type, name) }, evaluation(made));
}
