// Finds which methods are virtual, and which one overrides which.
import type { Span } from "../../../lex/source-text";
import { typeName } from "../../../program/type-name";
import type { CppChecker } from "../checker";
import type { Callable, ClassInfo } from "../entities";
import { derivationOf, overloadKey, signatureOf } from "../functions/signatures";
import { baseOffset, isSame } from "../types";
import { tablesOf, wholeOf, type Slot } from "./subobjects";

const DESTRUCTOR = "~";

/** Call it once all the class's methods are declared. */
export function settleVirtuals(c: CppChecker, info: ClassInfo): void {
  const { names, conversions, destructor, virtuals } = info;
  const above = [...info.ancestors].flatMap((base) => [...(base.virtuals?.values() ?? [])]);
  const methods = [...names.values()].flatMap((one) =>
    one.kind === "overloads" ? one.callables : [],
  );
  for (const method of [...methods, ...conversions, ...(destructor ? [destructor] : [])]) {
    const { heading, role, name, span, owner, isPure } = method;
    if (owner !== info) continue;
    const isMarked = heading?.specifiers.isVirtual === true;
    const isCandidate = role === "destructor" || isMarked || above.some((one) => one.name === name);
    const slot = isCandidate && role !== "function" && !heading?.generic ? slotOf(c, method) : null;
    const overridden = above.find((one) => one.slot === slot);
    if (overridden) requireSameResult(c, method, overridden);
    else if (derivationOf(method)?.isOverride)
      c.findings.error("overrides-nothing", span, { name });
    else if ((isPure || isMarked) && !(slot && isMarked))
      c.findings.error("not-virtual", span, { name });
    if (!slot || !(overridden || isMarked)) continue;
    method.slot = slot;
    virtuals?.set(slot, method);
    if (role === "destructor") info.nonTrivial.add("destroy");
  }
}

function slotOf(c: CppChecker, method: Callable): string | null {
  const { role, name, heading } = method;
  if (role === "destructor" || !heading) return DESTRUCTOR;
  return c.attempt(() => name + overloadKey(c, heading, method));
}

/** A pointer or a reference may be to a derived class, if that starts where its base does. */
function requireSameResult(c: CppChecker, method: Callable, overridden: Callable): void {
  const { name, span } = method;
  if (derivationOf(overridden)?.isFinal)
    c.findings.error("final", span, { name: overridden.symbol.name });
  const [type, earlier] = [signatureOf(c, method), signatureOf(c, overridden)];
  const [own, theirs] = [type.result, earlier.result];
  if (isSame(own, theirs)) return;
  const offset =
    own.kind === "pointer" && theirs.kind === "pointer" && c.opened(own.target, span)
      ? baseOffset(own.target, theirs.target)
      : null;
  if (offset === 0) return;
  if (own.kind === "pointer" && theirs.kind === "pointer" && isSame(own.target, theirs.target))
    return;
  if (offset !== null)
    return c.findings.error("shifted-result", span, {
      type: typeName(own),
      earlier: typeName(theirs),
    });
  c.findings.error("conflicting-types", span, {
    name,
    earlier: typeName(earlier),
    type: typeName(type),
  });
}

function slotsOf(info: ClassInfo): Slot[] {
  return tablesOf(wholeOf(info)).flatMap(({ slots }) => slots);
}

export function isAbstract(info: ClassInfo): boolean {
  return slotsOf(info).some(({ method }) => method.isPure);
}

export function isPolymorphic(info: ClassInfo): boolean {
  return [info, ...info.ancestors].some(({ virtuals }) => virtuals?.size);
}

export function requireFinalOverriders(c: CppChecker, info: ClassInfo, span: Span): void {
  const name = slotsOf(info).find(({ isAmbiguous }) => isAmbiguous)?.method.name;
  if (name) c.findings.error("two-overriders", span, { name, type: typeName(info.type) });
}

/** An abstract class can be made only as a base, by a constructor of a class that derives from it. */
export function requireConcrete(c: CppChecker, info: ClassInfo, span: Span): void {
  const pure = slotsOf(info).find(({ method }) => method.isPure);
  const { role, owner } = c.frame?.callable ?? {};
  if (!pure || (role === "constructor" && (owner === info || owner?.ancestors.has(info)))) return;
  throw c.findings.refuse("abstract-class", span, {
    type: typeName(info.type),
    name: pure.method.symbol.name,
  });
}
