// The constructors, assignment and destructor that a class gets if it does not write them.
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
import { isSame, isTrivial } from "../types";

const ASSIGN = "operator=";

export function addSpecialMembers(c: CppChecker, info: ClassInfo, span: Span): void {
  const { type, name, constructors, parts, names, nonTrivial } = info;
  const inherited = names.get(ASSIGN);
  const assignments =
    inherited?.kind === "overloads"
      ? inherited.callables.filter(({ owner }) => owner === info)
      : [];
  names.set(ASSIGN, { kind: "overloads", callables: assignments });

  /** The written one is trivial only if it says `= default`. */
  const provide = (
    special: Special,
    written: Callable | null | undefined,
    make: () => void,
  ): void => {
    if (written?.special) written.special = special;
    if (!written) make();
    const isWritten = written && !written.special;
    if (isWritten || parts.some(({ member }) => !isTrivial(member.type, special)))
      nonTrivial.add(special);
  };
  const implicit = (
    special: Special,
    role: Callable["role"],
    called: string,
    result: CType,
    parameters: CType[],
  ): Callable =>
    newCallable({
      name: called,
      span,
      role,
      owner: info,
      special,
      type: { kind: "function", result, parameters, isVariadic: false },
    });
  const takes = (callable: Callable, count: number): CType[] | null => {
    const parameters = callable.heading?.generic
      ? null
      : c.attempt(() => signatureOf(c, callable).parameters);
    const fits =
      parameters &&
      parameters.length >= count &&
      parameters.every((_, i) => i < count || callable.fallbacks[i]);
    return fits ? [...parameters] : null;
  };
  const copies = (callable: Callable): boolean => {
    const first = takes(callable, 1)?.[0];
    return first !== undefined && isSame(isReference(first) ? first.target : first, type);
  };

  info.isAggregate =
    constructors.every(({ special, isDeleted }) => special || isDeleted) &&
    !parts.some((part) => part.isPrivate || part.isBase);
  const byValue = constructors.find(
    (one) => copies(one) && !takes(one, 1)?.slice(0, 1).some(isReference),
  );
  if (byValue) throw c.findings.fatal("copy-by-value", byValue.span, { type: name });
  const other = [referenceTo(constOf(type))];
  provide(
    "default",
    constructors.find((one) => takes(one, 0)),
    () => {
      if (constructors.length > 0) nonTrivial.add("default");
      else constructors.push(implicit("default", "constructor", name, VOID, []));
    },
  );
  if (parts.some(({ initialiser }) => initialiser)) nonTrivial.add("default");
  provide("copy", constructors.find(copies), () =>
    constructors.push(implicit("copy", "constructor", name, VOID, other)),
  );
  provide("assign", assignments.find(copies), () =>
    assignments.push(implicit("assign", "method", ASSIGN, referenceTo(type), other)),
  );
  provide(
    "destroy",
    info.destructor,
    () => (info.destructor = implicit("destroy", "destructor", `~${name}`, VOID, [])),
  );
}

/** Whether the user wrote a copy constructor or a destructor for the type or any part of it. */
export function isObservable(
  c: CppChecker,
  type: CType,
  span: Span,
  { andElements }: { andElements: boolean },
): boolean {
  const reached = new Set([c.opened(innermostElement(type), span)]);
  for (const info of reached) {
    if (!info) continue;
    const { destructor, constructors, parts, instance, node } = info;
    const isLibrary = node?.span.source.isSystem;
    const isOwn =
      destructor?.special === null || !constructors.some(({ special }) => special === "copy");
    if (node && !isLibrary && isOwn) return true;
    const elements = andElements && isLibrary ? (instance?.values ?? []) : [];
    for (const inner of [...elements, ...parts.map(({ member }) => member)])
      reached.add(c.opened(innermostElement(inner.type), span));
  }
  return false;
}
