// The constructors, assignment and destructor that a class gets if it does not write them.
import { constOf, innermostElement, isReference, referenceTo, VOID } from "../../check/type-rules";
import type { Span } from "../../lex/source-text";
import type { CType } from "../../program/types";
import type { CppChecker } from "./checker";
import type { Callable, ClassInfo, Special } from "./entities";
import { newCallable, signatureOf } from "./functions";
import { isSame, isTrivial } from "./types";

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

/** Whether the user could tell if an object of the type were copied or ended, even inside a container. */
export function isObservable(
  c: CppChecker,
  type: CType,
  span: Span,
  seen = new Set<ClassInfo>(),
): boolean {
  const info = c.opened(innermostElement(type), span);
  if (!info || seen.has(info)) return false;
  seen.add(info);
  const { destructor, constructors, parts, instance, nonTrivial } = info;
  const isLibrary = info.node?.span.source.isSystem;
  const inherits = (special: Special): boolean =>
    constructors.some((one) => one.special === special);
  if (
    !isLibrary &&
    ((destructor && !destructor.special) || (nonTrivial.has("copy") && !inherits("copy")))
  )
    return true;
  const held = isLibrary ? (instance?.values ?? []).map((value) => value.type) : [];
  return [...held, ...parts.map(({ member }) => member.type)].some((inner) =>
    isObservable(c, inner, span, seen),
  );
}
