// The constructors, assignments and destructor that a class gets if it does not write them.
import {
  constOf,
  innermostElement,
  isReference,
  referenceTo,
  VOID,
} from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { Callable, ClassInfo, Special } from "../entities";
import { newCallable } from "../functions/functions";
import { signatureOf } from "../functions/signatures";
import { classOf, isSame, isTrivial } from "../types";

const ASSIGN = "operator=";

export function addSpecialMembers(c: CppChecker, info: ClassInfo, span: Span): void {
  const { type, name, constructors, parts, names, nonTrivial, destructor } = info;
  const declared = names.get(ASSIGN);
  const assignments = declared?.kind === "overloads" ? declared.callables : [];
  names.set(ASSIGN, { kind: "overloads", callables: assignments });

  const implicit = (special: Special, ...parameters: CType[]): Callable => {
    const [role, called, result] = {
      default: ["constructor", name, VOID] as const,
      copy: ["constructor", name, VOID] as const,
      assign: ["method", ASSIGN, referenceTo(type)] as const,
      destroy: ["destructor", `~${name}`, VOID] as const,
    }[special];
    const signature = { kind: "function", result, parameters, isVariadic: false } as const;
    return newCallable({ name: called, span, role, owner: info, special, type: signature });
  };
  /** One that is written is trivial only if it says `= default`. */
  const note = (special: Special, written: readonly Callable[]): void => {
    for (const one of written) one.special &&= special;
    const isWritten = written.some((one) => !one.special);
    if (isWritten || parts.some(({ member }) => !isTrivial(member.type, special)))
      nonTrivial.add(special);
  };

  // A copy of the bytes would take the table of another class with it.
  if (info.virtuals) nonTrivial.add("default").add("copy").add("assign");
  info.isAggregate =
    !info.virtuals &&
    constructors.every(({ special, isDeleted }) => special || isDeleted) &&
    !parts.some((part) => part.access !== "public");
  const [copiers, assigners] = [constructors, assignments].map((all) =>
    all.filter((one) => sourceOf(c, one)),
  );
  const byValue = copiers.find((one) => sourceOf(c, one) === "value");
  if (byValue) throw c.findings.fatal("copy-by-value", byValue.span, { type: name });
  const written = [...copiers, ...assigners, ...(destructor ? [destructor] : [])];
  info.isObservable ||=
    !span.source.isSystem && (info.virtuals !== null || written.some(({ special }) => !special));

  const defaults = constructors.filter((one) => takes(c, one, 0));
  note("default", defaults);
  if (constructors.length === 0) constructors.push(implicit("default"));
  else if (defaults.length === 0) nonTrivial.add("default");
  if (parts.some(({ initialiser }) => initialiser)) nonTrivial.add("default");

  const hasMove = written.some((one) => sourceOf(c, one) === "move");
  for (const [special, all, own] of [
    ["copy", constructors, copiers],
    ["assign", assignments, assigners],
  ] as const) {
    note(special, own);
    const isLocked = parts.some(({ member }) => isUncopyable(c, member.type, special));
    if (own.every((one) => sourceOf(c, one) === "move")) {
      all.push({
        ...implicit(special, referenceTo(constOf(type))),
        isDeleted: hasMove || isLocked,
      });
      if (hasMove) nonTrivial.add(special);
    }
    // Where a copy is only bytes, a move would be the same.
    if (written.length === 0 && nonTrivial.has(special))
      all.push(implicit(special, referenceTo(type, true)));
  }

  note("destroy", destructor ? [destructor] : []);
  info.destructor ??= implicit("destroy");
}

/** Its parameters, if it can be called with this many arguments. */
function takes(c: CppChecker, callable: Callable, count: number): readonly CType[] | null {
  const parameters = callable.heading?.generic
    ? null
    : c.attempt(() => signatureOf(c, callable).parameters);
  const fits =
    parameters &&
    parameters.length >= count &&
    parameters.every((_, i) => i < count || callable.fallbacks[i]);
  return fits ? parameters : null;
}

/** How it takes another object of its own class. Null if it takes none. */
export function sourceOf(c: CppChecker, callable: Callable): "value" | "copy" | "move" | null {
  const first = takes(c, callable, 1)?.[0];
  const { owner } = callable;
  if (!first || !owner || !isSame(isReference(first) ? first.target : first, owner.type))
    return null;
  if (!isReference(first)) return "value";
  return first.isRvalue ? "move" : "copy";
}

function isUncopyable(c: CppChecker, type: CType, special: "copy" | "assign"): boolean {
  const info = classOf(innermostElement(type));
  if (!info?.nonTrivial.has(special)) return false;
  const assignments = info.names.get(ASSIGN);
  const all =
    special === "assign" && assignments?.kind === "overloads"
      ? assignments.callables
      : info.constructors;
  return all.some((one) => one.isDeleted && sourceOf(c, one) === "copy");
}

/** Whether a run can show that the type, or any part of it, is copied, moved or destroyed. */
export function isObservable(
  c: CppChecker,
  type: CType,
  span: Span,
  { andElements }: { andElements: boolean },
): boolean {
  const reached = new Set([c.opened(innermostElement(type), span)]);
  for (const info of reached) {
    if (!info) continue;
    const { parts, instance, node, names } = info;
    // A library class says so by a typedef, if it holds what may be the user's to free.
    if (info.isObservable || (andElements && names.has("__owner"))) return true;
    const elements = andElements && node?.span.source.isSystem ? (instance?.values ?? []) : [];
    for (const inner of [...elements, ...parts.map(({ member }) => member)])
      reached.add(c.opened(innermostElement(inner.type), span));
  }
  return false;
}
