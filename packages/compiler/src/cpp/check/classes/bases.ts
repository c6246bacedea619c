// Lays out a class's bases as g++ does, and hands their members down.
import type { Layout } from "../../../check/declarations/layout";
import { ANONYMOUS, namedMembers } from "../../../check/declarations/members";
import type { Member } from "../../../program/types";
import { namesIn } from "../../parse/declared-names";
import type { Access, ClassSpecifier, QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { ClassInfo } from "../entities";
import { newCallable } from "../functions/functions";
import { overloadKey, parametersOf } from "../functions/signatures";
import { lookUpQualified, merged, ownerOf, typeFrom } from "../names";
import { classOf } from "../types";
import { sourceOf } from "./special-members";

export function addBases(
  c: CppChecker,
  info: ClassInfo,
  layout: Layout,
  node: ClassSpecifier,
): void {
  const bases = node.bases.map(({ name, access }) => ({ base: baseNamed(c, name), access }));
  // The first base that has a table shares it with the class, and so lies at the start.
  const primary = bases.find(({ base }) => base.virtuals);
  const declarations = (node.members ?? []).flatMap(({ node: one }) =>
    "specifiers" in one ? one : [],
  );
  if (primary || declarations.some(({ specifiers }) => specifiers.isVirtual)) {
    info.virtuals = new Map(primary?.base.virtuals);
    if (!primary) layout.reservePointer();
    info.type.record.hasTable = true;
  }
  const taken = new Set(declarations.flatMap(namesIn));
  const members = new Map<ClassInfo, Member>();
  for (const { base } of new Set([...(primary ? [primary] : []), ...bases])) {
    const names = [...namedMembers(base.type.record).keys()];
    const isFlat = !base.type.record.isOpaque && !names.some((name) => taken.has(name));
    for (const name of names) taken.add(name);
    layout.addBase(isFlat ? ANONYMOUS : base.name, base.type, base.usedSize);
    members.set(base, layout.members[layout.members.length - 1]);
  }
  for (const { base, access } of bases) {
    const member = members.get(base) as Member;
    info.parts.push({
      kind: "field",
      owner: info,
      member,
      access,
      isBase: true,
      initialiser: null,
    });
    base.derived.push(info);
    inherit(info, base, access, node.span.source.isSystem);
  }
}

function baseNamed(c: CppChecker, name: QualifiedName): ClassInfo {
  const type = typeFrom(c, lookUpQualified(c, name), name, "not-class");
  c.requireComplete(type, name.span);
  const base = classOf(type);
  if (!base) throw c.findings.refuse("not-class", name.span, { name: name.name.text });
  if (base.node?.isFinal) c.findings.error("final", name.span, { name: base.name });
  return base;
}

function inherit(
  { inherited, renamedAccess }: ClassInfo,
  base: ClassInfo,
  access: Access,
  isLibrary: boolean,
): void {
  for (const [name, meaning] of base.names) {
    const earlier = inherited.get(name);
    const isAmbiguous = earlier?.kind === "field" && !isLibrary;
    inherited.set(
      name,
      isAmbiguous ? { ...earlier, isAmbiguous } : (merged(earlier, meaning) ?? meaning),
    );
    const renamed = access === "public" ? base.renamedAccess.get(name) : access;
    if (renamed && meaning.kind !== "type") renamedAccess.set(name, renamed);
  }
}

export function basesOf({ parts }: ClassInfo): { base: ClassInfo; offset: number }[] {
  return parts.flatMap(({ isBase, member: { type, offset } }) => {
    const base = isBase && classOf(type);
    return base ? { base, offset } : [];
  });
}

/** Call it once the class's own members are declared. */
export function completeInheritance(c: CppChecker, info: ClassInfo): void {
  const { names, inherited, renamedAccess, conversions } = info;
  const used = usingsIn(info);
  for (const [name, meaning] of inherited) {
    if (!names.has(name)) names.set(name, meaning);
    else renamedAccess.delete(name);
  }
  for (const { name, access } of used) renamedAccess.set(name.name.text, access);
  if (conversions.length === 0)
    conversions.push(...basesOf(info).flatMap(({ base }) => base.conversions));
  for (const { name } of used) if (namesConstructors(name)) inheritConstructors(c, info, name);
}

function usingsIn({ node }: ClassInfo): { name: QualifiedName; access: Access }[] {
  return (node?.members ?? []).flatMap(({ node: one, access }) =>
    one.kind === "using" ? one.names.map((name) => ({ name, access })) : [],
  );
}

/** `using Base::Base;` */
export function namesConstructors({ name, qualifiers }: QualifiedName): boolean {
  return qualifiers.at(-1)?.name.text === name.text;
}

function inheritConstructors(
  c: CppChecker,
  info: ClassInfo,
  { qualifiers, name, span }: QualifiedName,
): void {
  const base = ownerOf(c, { owner: qualifiers, name, span, derivations: [] });
  const own = new Set(
    info.constructors.flatMap((one) => (one.heading ? overloadKey(c, one.heading, one) : [])),
  );
  info.isAggregate = false;
  for (const one of base?.constructors ?? []) {
    const { heading, fallbacks, access, isDeleted } = one;
    if (!heading || parametersOf(heading.declarator).length === 0) continue;
    if (sourceOf(c, one) || own.has(overloadKey(c, heading, one))) continue;
    const facts = { heading, fallbacks, access, isDeleted, forwardsTo: base };
    info.constructors.push(
      newCallable({ name: info.name, span, role: "constructor", owner: info, ...facts }),
    );
  }
}

/** Only a class that C could have declared keeps its padding to itself. */
export function usedSizeOf(info: ClassInfo, layout: Layout): number {
  const isAsInC = info.isAggregate && info.nonTrivial.size === 0 && basesOf(info).length === 0;
  return isAsInC && layout.usedSize > 0 ? info.type.record.size : layout.usedSize;
}
