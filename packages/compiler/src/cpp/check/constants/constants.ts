// Where a constant is needed, `constexpr` calls and objects are worked out. Elsewhere they run as any code does.
import { numberOf } from "../../../check/expressions/constants";
import type { Action, Typed, Variable } from "../../../check/tree";
import { isConst } from "../../../check/type-rules";
import type { CppChecker } from "../checker";
import type { Callable } from "../entities";
import { checkBody } from "../functions/bodies";
import { NOT_CONSTANT } from "./cells";
import { Evaluator, TOO_LONG } from "./evaluator";

const initialisers = new WeakMap<Variable, Action>();
const values = new WeakMap<Variable, { node: Typed; value: bigint | null }>();

export function noteInitialiser(variable: Variable, action: Action): void {
  if (isConst(variable.type)) initialisers.set(variable, action);
}

/** Null unless the value is known before the run. */
export function computedNumber(c: CppChecker, node: Typed): bigint | null {
  if (node.kind !== "variable" || !initialisers.has(node.variable)) return evaluated(c, node);
  // Each lambda asks about all the constants around it.
  const known = values.get(node.variable) ?? { node, value: evaluated(c, node) };
  values.set(node.variable, known);
  if (c.shared.tooLong.has(known.node)) c.shared.tooLong.add(node);
  return known.value;
}

function evaluated(c: CppChecker, node: Typed): bigint | null {
  const evaluator = new Evaluator({
    initialiserOf: (variable) => initialisers.get(variable),
    definitionOf(symbol) {
      const callable = c.shared.callables.get(symbol);
      if (!callable || !isConstexpr(callable)) return null;
      checkBody(c, callable);
      return symbol.definition;
    },
  });
  try {
    return numberOf(node) ?? evaluator.number(node);
  } catch (thrown) {
    if (thrown === TOO_LONG) c.shared.tooLong.add(node);
    else if (thrown !== NOT_CONSTANT) throw thrown;
    return null;
  }
}

/** The library's functions carry no mark: one that needs the machine is given up as it is met. */
function isConstexpr({ heading, span, owner, special }: Callable): boolean {
  if (owner && !owner.type.record.members) return false;
  return (
    heading?.specifiers.isConstexpr === true ||
    span.source.isSystem ||
    special !== null ||
    owner?.closure !== undefined
  );
}
