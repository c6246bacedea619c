// The statements that C lacks, or that mean more in C++.
import { integerConstant } from "../../check/expressions/constants";
import type { Routine } from "../../check/routine";
import { scoped, statement, step } from "../../check/statements";
import { NOTHING, sequence, type Action } from "../../check/tree";
import type { Statement } from "../../parse/syntax";
import type { CppChecker } from "./checker";
import { declareVariables } from "./declarations";
import { tryStatement } from "./exceptions/handlers";
import { returnStatement } from "./functions/returns";
import { doubtStatement } from "./leniency/declarations";
import { using } from "./namespaces";
import { argumentOf } from "./overloading/arguments";
import { rangeFor } from "./range-for";
import { receive } from "./variables/bindings";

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
