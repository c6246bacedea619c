// Lays out a class's bases as g++ does, and hands their members down.
import { withoutVirtualBases, type Layout } from "../../../check/declarations/layout";
import { ANONYMOUS, namedMembers } from "../../../check/declarations/members";
import type { Unfinished } from "../../../check/tree";
import { textOf } from "../../../lex/source-text";
import { typeName } from "../../../program/type-name";
import type { CType, Member } from "../../../program/types";
import { namesIn } from "../../parse/declared-names";
import type { Access, Base, ClassSpecifier, QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { ClassInfo, Field } from "../entities";
import { newCallable } from "../functions/functions";
import { overloadKey, parametersOf } from "../functions/signatures";
import { lookUpQualified, merged, ownerOf, typeFrom } from "../names";
import { expanded } from "../templates/packs";
import { instanceAround } from "../templates/specialisations";
import { classOf, isSame } from "../types";
import { sourceOf } from "./special-members";
import { wordOfBase } from "./tables";

export function addBases(
  c: CppChecker,
  info: ClassInfo,
  layout: Layout,
  node: ClassSpecifier,
): void {
  const bases = node.bases.flatMap((written) => {
    const named = (): Base & { base: ClassInfo } => ({
      ...written,
      base: baseNamed(c, written.name),
    });
    return written.packs ? expanded(c, written.packs, named) : named();
  });
  const own = bases.filter(({ isVirtual }) => !isVirtual);
  // The first base that has a table shares it with the class, and so lies at the start.
  const primary = own.find(({ base }) => base.virtuals);
  const shared = bases.flatMap(({ base, isVirtual }) => [
    ...(isVirtual ? [base] : []),
    ...base.virtualBases,
  ]);
  info.virtualBases.push(...new Set([...(primary?.base.virtualBases ?? []), ...shared]));
  const declarations = (node.members ?? []).flatMap(({ node: one }) =>
    "specifiers" in one ? one : [],
  );
  if (primary || shared.length > 0 || declarations.some(({ specifiers }) => specifiers.isVirtual)) {
    info.virtuals = new Map(primary?.base.virtuals);
    if (!primary) layout.reservePointer();
    info.type.record.hasTable = true;
  }

  const taken = new Set(declarations.flatMap(namesIn));
  const offsets = new Map<ClassInfo, number>();
  for (const { base } of new Set([...(primary ? [primary] : []), ...own]))
    offsets.set(base, layout.addBase(shownName(base, taken), base.type, base.usedSize).offset);
  for (const { base, access, isVirtual } of bases) {
    for (const part of base.parts.filter(({ virtual }) => virtual))
      addVirtualPart(
        info,
        part.member.type,
        access === "public" ? part.access : access,
        "indirect",
      );
    if (isVirtual) addVirtualPart(info, base.type, access, "direct");
  }
  for (const { base, access } of own)
    info.parts.push(basePart(info, base.type, access, offsets.get(base)));
  for (const { base, access, name } of bases) {
    base.derived.push(info);
    inherit(info, base, access, node.span.source.isSystem);
    for (const one of [base, ...base.ancestors]) info.ancestors.add(one);
    if (isDependent(info, name))
      for (const key of base.names.keys()) if (key !== base.name) info.dependentNames.add(key);
  }
}

/** A base needs no name in the debugger if its members can pass for those of the derived class. */
function shownName({ name, type, usedSize }: ClassInfo, taken: Set<string>): string {
  const names = [...namedMembers(withoutVirtualBases(type, usedSize).record).keys()];
  const isFlat = !type.record.isOpaque && !names.some((one) => taken.has(one));
  for (const one of names) taken.add(one);
  return isFlat ? ANONYMOUS : name;
}

function basePart(owner: ClassInfo, type: CType, access: Access, offset = 0): Field {
  const member = { name: typeName(type), type, offset };
  return { kind: "field", owner, member, access, isBase: true, initialiser: null };
}

/** However many ways lead to it, there is one. */
function addVirtualPart(
  info: ClassInfo,
  type: CType,
  access: Access,
  virtual: Field["virtual"],
): void {
  const known: Unfinished<Field> | undefined = info.parts.find(({ member }) =>
    isSame(member.type, type),
  );
  if (!known) info.parts.push({ ...basePart(info, type, access), virtual });
  if (known && access === "public") known.access = access;
  if (known && virtual === "direct") known.virtual = virtual;
}

/** They lie after all else, so call it once the fields are declared. */
export function placeVirtualBases(info: ClassInfo, layout: Layout): void {
  if (info.virtualBases.length === 0) return;
  const taken = new Set(namedMembers({ ...info.type.record, members: layout.members }).keys());
  for (const base of info.virtualBases) {
    const word = wordOfBase(info, base);
    const { offset } = layout.addBase(shownName(base, taken), base.type, base.usedSize, word);
    const member: Unfinished<Member> | undefined = info.parts.find(
      (part) => classOf(part.member.type) === base,
    )?.member;
    if (member) member.offset = offset;
  }
}

function isDependent(info: ClassInfo, { span }: QualifiedName): boolean {
  const instance = instanceAround(info);
  const parameters = (instance?.specialised?.by ?? instance?.template)?.parameters ?? [];
  const written = textOf(span).split(/\W+/);
  return !span.source.isSystem && parameters.some(({ name }) => written.includes(name.text));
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
  { inherited, renamedAccess, ancestors, virtualBases }: ClassInfo,
  base: ClassInfo,
  access: Access,
  isLibrary: boolean,
): void {
  for (const [name, meaning] of base.names) {
    const earlier = inherited.get(name);
    if (earlier?.kind === "field" && !isLibrary) {
      // What a virtual base has is there only once, and gives way to a derived class's namesake.
      const other = meaning.kind === "field" ? meaning.owner : base;
      const isShared = (owner: ClassInfo): boolean =>
        virtualBases.some((one) => isPartOf(owner, one));
      if (!isShared(other) || !ancestors.has(other)) {
        const isHidden = isShared(earlier.owner) && other.ancestors.has(earlier.owner);
        inherited.set(name, isHidden ? meaning : { ...earlier, isAmbiguous: true });
      }
    } else inherited.set(name, merged(earlier, meaning) ?? meaning);
    const renamed = access === "public" ? base.renamedAccess.get(name) : access;
    if (renamed && meaning.kind !== "type") renamedAccess.set(name, renamed);
  }
}

function isPartOf(part: ClassInfo, whole: ClassInfo): boolean {
  return part === whole || whole.ancestors.has(part);
}

function basesOf({ parts }: ClassInfo): ClassInfo[] {
  return parts.flatMap(({ isBase, member }) => (isBase && classOf(member.type)) || []);
}

/** Call it once the class's own members are declared. */
export function completeInheritance(c: CppChecker, info: ClassInfo): void {
  const { names, inherited, renamedAccess, conversions } = info;
  const used = usingsIn(info);
  const gathered = (info.node?.members ?? []).flatMap(
    ({ node }) => (node.kind === "using" && node.fromAllBases) || [],
  );
  for (const [name, meaning] of inherited) {
    if (!names.has(name) || gathered.includes(name))
      names.set(name, merged(names.get(name), meaning) ?? meaning);
    else {
      renamedAccess.delete(name);
      info.dependentNames.delete(name);
    }
  }
  for (const { name, access } of used) {
    renamedAccess.set(name.name.text, access);
    info.dependentNames.delete(name.name.text);
  }
  if (conversions.length === 0)
    conversions.push(...new Set(basesOf(info).flatMap((base) => base.conversions)));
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
export function usedSizeOf(info: ClassInfo, reached: number): number {
  const isAsInC = info.isAggregate && info.nonTrivial.size === 0 && basesOf(info).length === 0;
  return isAsInC && reached > 0 ? info.type.record.size : reached;
}
