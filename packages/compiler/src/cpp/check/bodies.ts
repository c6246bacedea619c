// Checks a function's body, with what a constructor does before it and a destructor after it.
import { memberOf, pointee, referent } from "../../check/access";
import { SLOTS } from "../../check/arguments";
import { variableNode } from "../../check/build";
import { parameterType } from "../../check/declarators";
import { Routine } from "../../check/routine";
import { step } from "../../check/statements";
import { declareOnce } from "../../check/tags";
import {
  evaluation,
  newLocal,
  NOTHING,
  sequence,
  type Action,
  type Definition,
  type Typed,
} from "../../check/tree";
import { constOf, pointerTo, storageOf, VOID } from "../../check/type-rules";
import { bodyActions } from "../../check/unit";
import { join, type Span } from "../../lex/source-text";
import { makeToken, type Token } from "../../lex/token";
import type { Local } from "../../program/program";
import type { CType, FunctionType } from "../../program/types";
import type { MemberInitialiser } from "../parse/syntax";
import { initialiserOf } from "./arguments";
import type { CppChecker, Frame } from "./checker";
import { copying, defaultInitialiser, initialiser } from "./construction";
import { converted } from "./conversions";
import { parametersOf } from "./deduction";
import { inside, type Body, type Callable, type ClassInfo, type Special } from "./entities";
import { loweredType, redeclares, signatureOf } from "./functions";
import { assign, destruction, referenceOf } from "./lifetimes";
import { findMember } from "./names";
import { memberwiseAssignment } from "./operators";
import { returnedName } from "./returns";
import { outsideEnvironment, withValues } from "./templates";
import { classOf, hasAuto, isTrivial, travelsByAddress } from "./types";

export function selfType({ role, owner, isConst }: Callable): CType | null {
  if (role === "function" || !owner) return null;
  return isConst ? constOf(owner.type) : owner.type;
}

/** Null if no unit has defined it so far. */
function bodyOf(c: CppChecker, callable: Callable): Body | null {
  const { body, madeFrom, heading, owner } = callable;
  if (madeFrom) {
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
    const found = { environment: outsideEnvironment(owner, outside), generic: null };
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
  const { special, owner, symbol } = callable;
  const body = callable.isChecked || special ? null : bodyOf(outer, callable);
  const environment = body?.environment ?? (special && owner && inside(owner));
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
  const routine = new Routine(name, written.result);
  const self = selfType(callable);
  const pointer =
    self &&
    declareParameter(c, makeToken("keyword", "this", "none", callable.span), pointerTo(self), span);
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
  const own = declareParameters(c, written, body, span);
  const slots = written.isVariadic ? [newLocal(null, SLOTS, span)] : [];
  for (const variable of slots)
    c.scope.declare("__va_slots", { kind: "variable", variable, type: SLOTS });

  const entry = c.step("enter", node ? join(node.specifiers.span, node.declarator.span) : span);
  const actions: Action[] = [];
  actions.push(
    ...own.flatMap((parameter) =>
      span.source.isSystem ? [] : holding(c, parameter, node?.declarator.span ?? span),
    ),
  );
  if (name === "main") actions.push(c.shared.startup.around(c, routine));
  if (owner && frame.self) {
    const other = own.length > 0 ? referent(variableNode(own[0], span)) : null;
    if (special && other) actions.push(memberwise(c, owner, special, frame.self(span), other));
    else if (role === "constructor")
      actions.push(
        constructParts(
          c,
          owner,
          frame.self,
          node?.initialisers ?? [],
          node?.declarator.name ?? span,
        ),
      );
    else if (role === "destructor") destroyPartsOnLeaving(c, routine, owner, frame.self);
  }
  actions.push(
    node
      ? bodyActions(c, routine, node.body)
      : { kind: "return", value: null, leaving: routine.leaving(null, span) },
  );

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
    isHidden: !node || span.source.isSystem,
    parameters,
    locals,
    escaping,
    jumpedOver,
    entry,
    body: { kind: "sequence", actions },
  };
}

function declareParameters(
  c: CppChecker,
  { parameters }: FunctionType,
  body: Body | null,
  span: Span,
): Local[] {
  const nodes = body ? parametersOf(body.node.declarator) : [];
  return (parameters ?? []).map((declared, i) => {
    const node = nodes.at(i);
    // The definition may add or drop a parameter's own `const`.
    const type = node ? parameterType(c, node) : declared;
    c.requireComplete(type, node?.specifiers.span ?? span);
    return declareParameter(
      c,
      node?.declarator.name ?? null,
      travelsByAddress(type) ? storageOf(type) : type,
      span,
    );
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

type Self = NonNullable<Frame["self"]>;

/** In the order of their declaration, whatever the order of the list. */
function constructParts(
  c: CppChecker,
  owner: ClassInfo,
  self: Self,
  list: readonly MemberInitialiser[],
  span: Span,
): Action {
  const written = (item: MemberInitialiser, target: Typed): Action =>
    sequence(
      step(c, item.span),
      evaluation(initialiser(c, target.type, initialiserOf(c, item.value), item.span)(target)),
    );
  if (list.length === 1 && list[0].name.text === owner.name)
    return written(list[0], self(list[0].name));
  for (const { name } of list) {
    if (owner.parts.some(({ member }) => member.name === name.text)) continue;
    findMember(c, owner, name);
    throw c.findings.refuse("misplaced-initialiser", name, { name: name.text });
  }
  const actions = owner.parts.map(
    (part) =>
      c.attempt(() => {
        const { member } = part;
        const item = list.find(({ name }) => name.text === member.name);
        if (item) return written(item, memberOf(self(item.name), member, item.name));
        if (!part.initialiser && owner.type.record.isUnion) return NOTHING;
        // The constructor's parameters must not hide what a member's own initialiser mentions.
        const declaring = c.in(inside(owner));
        Object.assign(declaring, { frame: c.frame, routine: c.routine });
        const make = part.initialiser
          ? initialiser(
              declaring,
              member.type,
              initialiserOf(declaring, part.initialiser),
              part.initialiser.span,
            )
          : defaultInitialiser(c, member.type, member.name, span);
        return evaluation(make(memberOf(self(span), member, span)));
      }) ?? NOTHING,
  );
  return { kind: "sequence", actions };
}

function destroyPartsOnLeaving(
  c: CppChecker,
  routine: Routine,
  { parts }: ClassInfo,
  self: Self,
): void {
  for (const { member } of parts) {
    if (!isTrivial(member.type, "destroy"))
      routine.onLeaving((at) => destruction(c, memberOf(self(at), member, at), at));
  }
}

function memberwise(
  c: CppChecker,
  { parts }: ClassInfo,
  special: Special,
  self: Typed,
  other: Typed,
): Action {
  const { span } = self;
  const actions = parts.map(({ member }) => {
    const [target, source] = [self, other].map((object) => memberOf(object, member, span));
    return evaluation(
      special === "copy"
        ? copying(c, target.type, source)(target)
        : memberwiseAssignment(c, target, source),
    );
  });
  if (special === "assign" && c.frame)
    actions.push({ kind: "return", value: converted(c, self, c.frame.result) });
  return { kind: "sequence", actions };
}
