// A lambda is an object of a class of its own, whose members are its captures.
import { Layout } from "../../../check/declarations/layout";
import { functionNode, memberOf } from "../../../check/expressions/access";
import { asValue } from "../../../check/expressions/conversions";
import type { Typed } from "../../../check/tree";
import { isReference, pointerTo, VOID } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { CType } from "../../../program/types";
import type { Lambda } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { addPart, newClass } from "../classes/classes";
import { addSpecialMembers } from "../classes/special-members";
import type { Callable, ClassInfo, Environment } from "../entities";
import { use } from "../expressions/invocation";
import { checkBody } from "../functions/bodies";
import { newCallable } from "../functions/functions";
import { isConstMethod, parametersOf, signatureOf } from "../functions/signatures";
import { lookUp } from "../names";
import { copying, initialiser } from "../objects/construction";
import { assign, inTurn } from "../objects/effects";
import { fresh, referenceOf } from "../objects/lifetimes";
import { Rank, type Match } from "../overloading/conversions";
import { withSignature } from "../overloading/function-values";
import { classOf } from "../types";
import { capturesOf, type Taken } from "./captures";

const CALL = "operator()";

export function lambdaExpression(c: CppChecker, node: Lambda): Typed {
  const { definition, generic, mentions, span } = node;
  const { specifiers, declarator } = definition;
  const { name } = declarator;
  const itself = mentions.find(({ text }) => text === name.text && !lookUp(c, text));
  if (itself) throw c.findings.refuse("lambda-names-itself", itself, { name: name.text });
  const taken = capturesOf(c, node);
  const environment = c.here;
  const owner = closureClass(c, taken, environment, span);
  const callable = newCallable({
    name: CALL,
    span: name,
    role: "method",
    owner,
    symbol: { name: name.text, definition: null },
    heading: { specifiers, declarator, environment, generic },
    body: { node: definition, environment, generic },
    fallbacks: parametersOf(declarator).map(({ fallback }) => fallback),
    isConst: isConstMethod(declarator),
  });
  owner.names.set(CALL, { kind: "overloads", callables: [callable] });
  if (!generic) checkBody(c, callable);

  const makes = taken.map(({ type, given }) => {
    if (isReference(type) && "type" in given)
      return (target: Typed) => assign(target, referenceOf(c, given, type));
    return type.kind === "array" && "type" in given
      ? copying(c, type, given)
      : initialiser(c, type, given, "span" in given ? given.span : span);
  });
  return fresh(c, owner.type, span, (target) =>
    inTurn(
      makes.length > 0
        ? makes.map((make, i) => make(memberOf(target, owner.parts[i].member, target.span)))
        : [{ kind: "zero", type: VOID, target, span }],
      span,
    ),
  );
}

function closureClass(
  c: CppChecker,
  taken: readonly Taken[],
  environment: Environment,
  span: Span,
): ClassInfo {
  const info = newClass("lambda", "lambda", false, environment);
  const layout = new Layout(info.type.record);
  const captured = taken.map(({ name, type, pack, length, source }) => {
    c.requireComplete(type, name);
    layout.add(name.text, type);
    const { member } = addPart(info, layout, {
      access: "private",
      isBase: false,
      initialiser: null,
    });
    return { name, member, pack, length, source };
  });
  layout.complete(1);
  Object.assign(info.type.record, { isOpaque: true, pointer: null });
  info.isOpened = true;
  info.closure = { enclosing: c.frame && outermost(c.frame.callable), captured };
  addSpecialMembers(c, info, span);
  info.isAggregate = false;
  return info;
}

/** The function itself or, for a lambda, the one that it is written in. */
export function outermost(callable: Callable): Callable {
  return callable.owner?.closure?.enclosing ?? callable;
}

/** A lambda that captures nothing converts to a pointer to a function. */
export function plainFunctionMatch(c: CppChecker, given: Typed, type: CType): Match | null {
  const info = classOf(given.type);
  const meaning = info?.names.get(CALL);
  const closure = info?.closure;
  if (closure?.captured.length !== 0 || meaning?.kind !== "overloads") return null;
  if (type.kind !== "pointer" || type.target.kind !== "function") return null;
  const [method] = meaning.callables;
  closure.plain ??= {
    ...method,
    role: "function",
    symbol: { name: method.symbol.name, definition: null },
    instances: new Map(),
    isChecked: false,
  };
  const wanted = type.target;
  const callable = withSignature(c, [closure.plain], [], wanted, given.span).at(0);
  if (!callable) return null;
  const apply = (): Typed => {
    use(c, { callable, isAmbiguous: false }, given.span);
    return asValue(c, functionNode(c, callable.symbol, wanted, given.span));
  };
  return { rank: Rank.user, apply };
}

/** What `+` makes of a lambda that captures nothing. Null for any other value. */
export function asPlainFunction(c: CppChecker, given: Typed): Typed | null {
  const meaning = classOf(given.type)?.names.get(CALL);
  const method = meaning?.kind === "overloads" ? meaning.callables[0] : null;
  if (!method || method.heading?.generic) return null;
  return plainFunctionMatch(c, given, pointerTo(signatureOf(c, method)))?.apply() ?? null;
}
