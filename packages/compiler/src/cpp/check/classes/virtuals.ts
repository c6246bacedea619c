// Finds which methods are virtual, and which one overrides which.
import type { Span } from "../../../lex/source-text";
import { typeName } from "../../../program/type-name";
import type { CppChecker } from "../checker";
import type { Callable, ClassInfo } from "../entities";
import { derivationOf, overloadKey, signatureOf } from "../functions/signatures";
import { baseOffset, isSame } from "../types";
import { basesOf } from "./bases";

const DESTRUCTOR = "~";

/** The class and all its bases, nearest first. */
function lineage(info: ClassInfo): ClassInfo[] {
  return [info, ...basesOf(info).flatMap(({ base }) => lineage(base))];
}

/** Call it once all the class's methods are declared. */
export function settleVirtuals(c: CppChecker, info: ClassInfo): void {
  const { names, conversions, destructor, virtuals } = info;
  const above = lineage(info)
    .slice(1)
    .flatMap((base) => [...(base.virtuals?.values() ?? [])]);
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
  if (own.kind === "pointer" && theirs.kind === "pointer") {
    if (
      c.opened(own.target, span)
        ? baseOffset(own.target, theirs.target) === 0
        : isSame(own.target, theirs.target)
    )
      return;
  }
  c.findings.error("conflicting-types", span, {
    name,
    earlier: typeName(earlier),
    type: typeName(type),
  });
}

/** What one of an object's table pointers leads to. */
export interface Table {
  readonly offset: number;
  /** Each function, with where the part lies that it is a method of. */
  readonly slots: readonly { readonly method: Callable; readonly offset: number }[];
}

/** One for the class, and one for each base that does not share the table of its derived class. */
export function tablesOf(whole: ClassInfo): Table[] {
  type Part = ReturnType<typeof basesOf>[number];
  const within = (path: readonly Part[], isShared: boolean): Table[] => {
    const { base: info, offset } = path[path.length - 1];
    if (!info.virtuals) return [];
    const slots = [...info.virtuals].map(([key, method]) => {
      const part = path.find(({ base }) => base.virtuals?.get(key)?.owner === base);
      return { method: part?.base.virtuals?.get(key) ?? method, offset: part?.offset ?? offset };
    });
    const inner = basesOf(info).flatMap((one) =>
      within([...path, { base: one.base, offset: offset + one.offset }], one.offset === 0),
    );
    return isShared ? inner : [{ offset, slots }, ...inner];
  };
  return within([{ base: whole, offset: 0 }], false);
}

/** An abstract class can be made only as a base, by a constructor of a class that derives from it. */
export function requireConcrete(c: CppChecker, info: ClassInfo, span: Span): void {
  const pure = tablesOf(info)
    .flatMap(({ slots }) => slots)
    .find(({ method }) => method.isPure);
  const maker = c.frame?.callable;
  if (
    !pure ||
    (maker?.role === "constructor" && maker.owner && lineage(maker.owner).includes(info))
  )
    return;
  throw c.findings.refuse("abstract-class", span, {
    type: typeName(info.type),
    name: pure.method.symbol.name,
  });
}
