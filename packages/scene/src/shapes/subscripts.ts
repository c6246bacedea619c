import type { FunctionCode, Program, Reader } from "@mazestep/recorder";
import { operationsOf, variableIn, type Term } from "./terms";
import { datumIn, type Activation, type Variable } from "./variables";
import { integerIn } from "./ways";

/** A place where the code writes `of[first]`, or `of[first][second]`. */
export interface Subscripts {
  readonly of: Variable;
  readonly first: Term;
  readonly second: Term | null;
}

export function subscriptsIn(program: Program, code: FunctionCode): Subscripts[] {
  return (operationsOf(program).get(code) ?? []).flatMap((operation): Subscripts[] => {
    if (operation.kind !== "element") return [];
    const { of, index } = operation;
    const [direct, outer] = [variableIn(of), of.kind === "element" ? variableIn(of.of) : null];
    if (direct) return [{ of: direct, first: index, second: null }];
    return outer && of.kind === "element" ? [{ of: outer, first: of.index, second: index }] : [];
  });
}

/** The variable that a subscript goes by: `i` in `i`, in `i - 1` and in `i + step[k]`. */
export function indexIn(term: Term | null): Variable | null {
  if (term?.kind === "variable")
    return term.variable.type.kind === "integer" ? term.variable : null;
  if (term?.kind !== "arithmetic" || !"+-".includes(term.operator)) return null;
  return term.right.kind === "variable" ? null : indexIn(term.left);
}

/** What a sum of integer variables comes to in a call. Null for any other term. */
export function valueIn(reader: Reader, call: Activation, term: Term): number | null {
  if (term.kind === "constant") return term.value;
  if (term.kind === "variable") return integerIn(reader, datumIn(reader, term.variable, call));
  if (term.kind !== "arithmetic") return null;
  const [left, right] = [term.left, term.right].map((each) => valueIn(reader, call, each));
  if (left === null || right === null) return null;
  return { "+": left + right, "-": left - right, "*": left * right }[term.operator] ?? null;
}
