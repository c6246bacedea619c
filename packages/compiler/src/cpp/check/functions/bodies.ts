// Checks a function's body, with what a constructor does before it and a destructor after it.
import { variableNode } from "../../../check/build";
import { parameterType } from "../../../check/declarations/declarators";
import { declareOnce } from "../../../check/declarations/tags";
import { pointee } from "../../../check/expressions/access";
import { SLOTS } from "../../../check/linking/arguments";
import { Routine } from "../../../check/routine";
import { warnOfUnsequenced } from "../../../check/sequencing";
import { evaluation, newLocal, sequence, type Action, type Definition } from "../../../check/tree";
import { pointerTo, storageOf, VOID } from "../../../check/type-rules";
import { bodyActions } from "../../../check/unit";
import { join, type Span } from "../../../lex/source-text";
import { makeToken, type Token } from "../../../lex/token";
import type { Local } from "../../../program/program";
import type { CType, FunctionType } from "../../../program/types";
import type { CppChecker, Frame } from "../checker";
import { assignParts, constructParts, copyParts, destroyPartsOnLeaving } from "../classes/parts";
import { inside, type Body, type Callable } from "../entities";
import { machineCall } from "../expressions/machine-calls";
import { declareCaptures } from "../lambdas/captures";
import { assign } from "../objects/effects";
import { referenceOf } from "../objects/lifetimes";
import { forwarded } from "../objects/moves";
import { withValues } from "../templates/instances";
import { isDefinedFor } from "../templates/specialisations";
import { outsideEnvironment } from "../templates/templates";
import { classOf, hasAuto, travelsByAddress } from "../types";
import { missingObject, returnedName } from "./returns";
import {
  declareParameters,
  isNoexcept,
  loweredType,
  parametersOf,
  redeclares,
  selfType,
  signatureOf,
} from "./signatures";

/** Null if no unit has defined it so far. */
function bodyOf(c: CppChecker, callable: Callable): Body | null {
  const { body, madeFrom, heading, owner } = callable;
  if (madeFrom && !body) {
    const pattern = bodyOf(c, madeFrom.pattern);
    const depth = heading?.environment.depth ?? 0;
    return (
      pattern && {
        ...pattern,
        environment: withValues(pattern.environment, pattern.generic ?? [], madeFrom.values, depth),
      }
    );
  }
  if (body || !owner) return body;
  for (const outside of (owner.instance ?? owner.environment.owner?.instance)?.template.outside ??
    []) {
    const { item: node } = outside.node;
    if (node.kind !== "function" || node.declarator.owner?.at(-1)?.name.text !== owner.name)
      continue;
    if (!isDefinedFor(owner, outside.node)) continue;
    const found = {
      environment: outsideEnvironment(owner, outside),
      generic: outside.node.inner ?? null,
    };
    if (
      redeclares(
        c,
        { specifiers: node.specifiers, declarator: node.declarator, ...found },
        callable,
      )
    )
      return { node, ...found };
  }
  return null;
}

export function checkBody(outer: CppChecker, callable: Callable): void {
  const { special, forwardsTo, owner, symbol } = callable;
  const isUnwritten = special !== null || forwardsTo !== null;
  const body = callable.isChecked || isUnwritten ? null : bodyOf(outer, callable);
  const environment = body?.environment ?? (isUnwritten && owner && inside(owner));
  if (callable.isChecked || !environment) return;
  callable.isChecked = true;
  const c = outer.in(environment);
  Object.assign(c, { isEvaluated: true, position: body?.node.position ?? 0 });
  c.scope.chain = null;
  const definition = c.attempt(() => c.scope.inBlock(() => defined(c, callable, body)));
  if (definition) c.linker.defineFunction(symbol, definition, callable.span);
}

function defined(c: CppChecker, callable: Callable, body: Body | null): Definition {
  const {
    symbol: { name },
    owner,
    role,
    special,
  } = callable;
  const written = signatureOf(c, callable);
  const node = body?.node;
  const span = node?.span ?? callable.span;
  const routine = new Routine(name, written.result, c.shared.hasHandlers);
  routine.closing = node?.body.closing.span ?? span;
  const isSealed = role === "destructor" || isNoexcept(callable);
  const self = selfType(callable);
  const closure = special ? undefined : owner?.closure;
  const pointer =
    self &&
    declareParameter(
      c,
      closure ? null : makeToken("keyword", "this", "none", callable.span),
      pointerTo(self),
      span,
    );
  const frame: Frame = {
    callable,
    self:
      pointer &&
      ((at) => ({ kind: "pointee", type: self, pointer: variableNode(pointer, at), span: at })),
    result: written.result,
    resultPointer: newLocal(null, pointerTo(VOID), span),
    returnedName: node ? returnedName(node.body) : null,
    isResultMade: false,
  };
  Object.assign(c, { routine, frame });
  if (!hasAuto(frame.result) && frame.result.kind !== "void")
    c.requireComplete(frame.result, callable.span);
  const own = ownParameters(c, written, body, span);
  const captures =
    closure && frame.self && declareCaptures(c, routine, closure, frame.self, callable.span);
  if (captures) frame.self = captures.self;
  const slots = written.isVariadic ? [newLocal(null, SLOTS, span)] : [];
  for (const variable of slots)
    c.scope.declare("__va_slots", { kind: "variable", variable, type: SLOTS });

  const entry = c.step("enter", node ? join(node.specifiers.span, node.declarator.span) : span);
  const actions: Action[] = captures?.actions ?? [];
  actions.push(
    ...own.flatMap((parameter) =>
      span.source.isSystem ? [] : holding(c, parameter, node?.declarator.span ?? span),
    ),
  );
  if (isSealed && node && !span.source.isSystem)
    routine.onUnwinding((at) => machineCall(c, "__left_noexcept", [], at));
  if (name === "main") actions.push(c.shared.startup.around(c, routine));
  if (owner && frame.self && !closure) {
    const given = own.map((parameter) => forwarded(c, variableNode(parameter, span)));
    const [initialisers, at] = [node?.initialisers ?? [], node?.declarator.name ?? span];
    if (special === "copy") actions.push(copyParts(c, routine, owner, frame.self, given[0]));
    else if (special === "assign") actions.push(assignParts(c, owner, frame.self(span), given[0]));
    else if (role === "constructor")
      actions.push(constructParts(c, routine, owner, frame.self, initialisers, given, at));
    else if (role === "destructor")
      actions.push(destroyPartsOnLeaving(c, routine, owner, frame.self, at));
  }
  const statements = (): Action =>
    node
      ? bodyActions(c, routine, node.body, () => missingObject(c, frame, node.body.closing.span))
      : { kind: "return", value: null, leaving: routine.leaving(null, span) };
  // A lambda's body may declare a name that it has also captured.
  actions.push(closure ? c.scope.inBlock(statements) : statements());

  const whole = sequence(...actions, ...routine.pads);
  if (!span.source.isSystem) warnOfUnsequenced(c, whole);
  callable.type = { ...written, result: hasAuto(frame.result) ? VOID : frame.result };
  const resultPointer = travelsByAddress(frame.result) ? [frame.resultPointer as Local] : [];
  const parameters = [...(pointer ? [pointer] : []), ...own, ...resultPointer, ...slots];
  const { locals, escaping, jumpedOver } = routine;
  for (const parameter of parameters) jumpedOver.delete(parameter);
  return {
    name,
    type: loweredType(c, callable.type, self, span),
    span,
    isInline: false,
    isNoexcept: isSealed,
    isHidden: !node || span.source.isSystem,
    parameters,
    locals,
    escaping,
    jumpedOver,
    entry,
    body: whole,
  };
}

function ownParameters(
  c: CppChecker,
  { parameters }: FunctionType,
  body: Body | null,
  span: Span,
): Local[] {
  const nodes = body ? parametersOf(body.node.declarator) : [];
  return declareParameters(c, nodes, parameters ?? [], span, (declared, node) => {
    // The definition may add or drop a parameter's own `const`.
    const type = node && !node.packs ? parameterType(c, node) : declared;
    c.requireComplete(type, node?.specifiers.span ?? span);
    return travelsByAddress(type) ? storageOf(type) : type;
  });
}

function declareParameter(c: CppChecker, name: Token | null, type: CType, span: Span): Local {
  const variable = newLocal(name?.text ?? null, type, name ?? span);
  if (name) declareOnce(c, name, { kind: "variable", variable, type });
  return variable;
}

/**
 * A copy of a class that makes its own pointers shares what they point to, unlike a struct of C
 * that is passed as a view. Storing the copy onto itself is what makes it a holder.
 */
function holding(c: CppChecker, parameter: Local, span: Span): Action[] {
  const { type } = parameter;
  const info = classOf(type);
  if (
    !info ||
    info.isAggregate ||
    info.type.record.isOpaque ||
    !info.parts.some(({ member }) => member.type.kind === "pointer")
  )
    return [];
  const object = variableNode(parameter, span);
  return [evaluation(assign(pointee(c, referenceOf(c, object), span), object))];
}

export type Self = NonNullable<Frame["self"]>;
