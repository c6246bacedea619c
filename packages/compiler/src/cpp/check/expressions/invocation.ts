// Makes the call of a function that has been chosen: its object, its arguments and its result.
import { cast } from "../../../check/build";
import { referent } from "../../../check/expressions/access";
import { makeCall } from "../../../check/expressions/calls";
import { addressOf } from "../../../check/expressions/conversions";
import type { Call, Typed } from "../../../check/tree";
import { isReference } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Expression } from "../../../parse/syntax";
import type { CType, FunctionType } from "../../../program/types";
import type { CppChecker } from "../checker";
import { requireAccess } from "../classes/access";
import { isRepeated, wholeOf } from "../classes/subobjects";
import { overrider } from "../classes/tables";
import type { Callable } from "../entities";
import { checkBody } from "../functions/bodies";
import { loweredType, parametersOf, selfType, signatureOf } from "../functions/signatures";
import { keeping } from "../objects/effects";
import { fresh, referenceOf, renamed, type Make } from "../objects/lifetimes";
import { argumentOf } from "../overloading/arguments";
import { converted } from "../overloading/conversions";
import type { Chosen } from "../overloading/overloads";
import { baseOffset, classOf, hasAuto, travelsByAddress } from "../types";
import { asBase } from "./class-casts";

/** Making a call takes about as long as trying this many overloads. */
const CALL_EFFORT = 10;

/** Such an object is of just the class that its type says, so its virtual methods need no table. */
const KNOWN_WHOLE: ReadonlySet<Typed["kind"]> = new Set([
  "variable",
  "member",
  "element",
  "temporary",
]);

export function passed(c: CppChecker, value: Typed, parameter: CType | undefined): Typed {
  return parameter && travelsByAddress(parameter) ? referenceOf(c, value) : value;
}

export function withResultAt(
  operands: readonly Typed[],
  { parameters }: FunctionType,
  result: Typed | null,
): readonly Typed[] {
  const last = (parameters?.length ?? 0) - 1;
  return result ? [...operands.slice(0, last), result, ...operands.slice(last)] : operands;
}

/** `make` is given the address to make the result at, if it travels so. */
export function withResult(
  c: CppChecker,
  { result }: FunctionType,
  span: Span,
  make: (at: Typed | null) => Typed,
): Typed {
  if (!travelsByAddress(result)) return referent(make(null));
  return fresh(c, result, span, (target) => make(addressOf(c, target, result, target.span)));
}

/** Has its body checked, if that waits until it is used. */
export function want(c: CppChecker, callable: Callable): void {
  const { wanted, callables } = c.shared;
  callables.set(callable.symbol, callable);
  if (c.isEvaluated && !wanted.has(callable)) wanted.set(callable, c.findings.origin);
}

/** The function's type, once it is known to be usable here. Its body will be checked. */
export function use(
  c: CppChecker,
  { callable, isAmbiguous }: Pick<Chosen, "callable" | "isAmbiguous">,
  span: Span,
): FunctionType {
  const { name } = callable;
  if (isAmbiguous) throw c.findings.refuse("ambiguous", span, { name });
  if (callable.isDeleted)
    throw c.findings.refuse("deleted-function", span, { name: callable.symbol.name });
  requireAccess(c, callable, name, span);
  c.blame(span);
  want(c, callable);
  if (hasAuto(signatureOf(c, callable).result)) checkBody(c, callable);
  const type = signatureOf(c, callable);
  if (hasAuto(type.result)) throw c.findings.refuse("cannot-deduce", span);
  return type;
}

/** Without `virtual`, a base that two others share is in the object twice. */
function requireOnce(
  c: CppChecker,
  { type }: Typed,
  { owner, name, span: at }: Callable,
  span: Span,
): void {
  const info = classOf(type);
  if (!owner || at.source.isSystem || !info?.ancestors.has(owner) || !info.type.record.members)
    return;
  if (isRepeated(wholeOf(info), owner)) throw c.findings.refuse("ambiguous-member", span, { name });
}

/** Converts the arguments once, and gives what makes the call on any object. */
function prepared(
  c: CppChecker,
  chosen: Chosen,
  span: Span,
  leading: number,
): (object: Typed | null, result: Typed | null) => Typed {
  const { callable, matches } = chosen;
  const type = use(c, chosen, span);
  c.shared.spend(CALL_EFFORT, span);
  const self = selfType(callable);
  const lowered = loweredType(c, type, self, span);
  const parameters = type.parameters ?? [];
  const values = matches.map(({ apply }) => apply());
  for (const parameter of parameters.slice(values.length)) {
    const declaring = c.in(callable.heading?.environment ?? c.environment);
    values.push(
      converted(
        declaring,
        argumentOf(declaring, callable.fallbacks[values.length] as Expression),
        parameter,
      ),
    );
  }
  const written = callable.body?.node.declarator ?? callable.heading?.declarator;
  const operands = values.map((value, i) => {
    const name = written && parametersOf(written).at(i)?.declarator.name;
    return passed(
      c,
      name && !name.source.isSystem ? renamed(value, name) : value,
      parameters.at(i),
    );
  });
  return (object, result) => {
    if (self && (!object || baseOffset(object.type, self) === null))
      throw c.findings.refuse("needs-object", span, { name: callable.name });
    if (self && object) requireOnce(c, object, callable, span);
    const receiver =
      self && object ? [addressOf(c, asBase(c, object, self), self, object.span)] : [];
    const subject = self
      ? object
      : values.find(({ type: one }) => classOf(isReference(one) ? one.target : one));
    const call = (callee: Call["callee"], first: readonly Typed[]): Call => {
      const made = makeCall(
        c,
        callee,
        lowered,
        withResultAt([...first, ...operands], lowered, result),
        span,
      );
      return Object.assign(made, { leading, subject: subject?.span });
    };

    if (!self || !object || KNOWN_WHOLE.has(object.kind)) return call(callable.symbol, receiver);
    return dispatch(c, callable, receiver[0], (callee, first) => call(callee, [first]), span);
  };
}

/** Gives `call` the method or, for a virtual one, its overrider in the object, and the `this` for it. */
export function dispatch(
  c: CppChecker,
  callable: Callable,
  object: Typed,
  call: (callee: Call["callee"], self: Typed) => Typed,
  span = object.span,
): Typed {
  if (!callable.slot) return call(callable.symbol, object);
  return keeping(object, (pointer) => {
    const { callee, self } = overrider(c, pointer, callable);
    const method = callable.role === "destructor" ? "~" : callable.name;
    return call({ pointer: { ...callee, span }, method }, self);
  });
}

/** `move` and `forward` only change the kind of a reference, so they cost no call. */
function isCast({ callable: { name, span, owner }, matches }: Chosen): boolean {
  return (
    span.source.isSystem &&
    !owner &&
    matches.length === 1 &&
    (name === "move" || name === "forward")
  );
}

/** As in g++, the object is evaluated first, and then the arguments from the right. */
export function invoke(
  c: CppChecker,
  chosen: Chosen,
  span: Span,
  leading = chosen.callable.role === "function" ? 0 : 1,
): Typed {
  if (isCast(chosen)) {
    const { result } = signatureOf(c, chosen.callable);
    return referent(cast(chosen.matches[0].apply(), result, span));
  }
  const make = prepared(c, chosen, span, leading);
  return withResult(c, signatureOf(c, chosen.callable), span, (result) =>
    make(chosen.object, result),
  );
}

export function invokeConstructor(
  c: CppChecker,
  chosen: Chosen,
  span: Span,
  isInOrder: boolean,
): Make {
  const make = prepared(c, chosen, span, isInOrder ? Infinity : 1);
  return (target) => make(target, null);
}
