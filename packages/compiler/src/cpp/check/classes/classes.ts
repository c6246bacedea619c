// Names classes, and declares their members when they are first needed.
import { derivedType, requireShallow } from "../../../check/declarations/declarators";
import { Layout } from "../../../check/declarations/layout";
import { addMember, ANONYMOUS, isAnonymous } from "../../../check/declarations/members";
import { specifiedType } from "../../../check/declarations/specifiers";
import { tagKey, type Meaning } from "../../../check/scope";
import type { Declaration, External } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { Access, ClassMember, ClassSpecifier, QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { declareExternal, isFunctionDeclaration } from "../declarations";
import { inside, type ClassInfo, type Environment, type Field } from "../entities";
import { isBuiltIn } from "../functions/functions";
import { declareName, lookUp, lookUpQualified, typeFrom } from "../names";
import { definitionOf } from "../templates/specialisations";
import { defineOutsideData } from "../templates/templates";
import { classOf, registerClass } from "../types";
import { addBases, completeInheritance, placeVirtualBases, usedSizeOf } from "./bases";
import { describeContainer } from "./containers";
import { addSpecialMembers } from "./special-members";
import { requireFinalOverriders, settleVirtuals } from "./virtuals";

export function newClass(
  name: string,
  tag: string | null,
  isUnion: boolean,
  environment: Environment,
  instance: ClassInfo["instance"] = null,
): ClassInfo {
  const record = { tag, isUnion, isClass: true, members: null, size: 0, alignment: 1 };
  const info: ClassInfo = {
    name,
    type: { kind: "struct", record },
    names: new Map(),
    inherited: new Map(),
    renamedAccess: new Map(),
    derived: [],
    ancestors: new Set(),
    virtualBases: [],
    dependentNames: new Set(),
    virtuals: null,
    usedSize: 0,
    environment,
    node: null,
    isOpened: false,
    instance,
    parts: [],
    constructors: [],
    conversions: [],
    destructor: null,
    friends: new Set(),
    nonTrivial: new Set(),
    isAggregate: true,
    isObservable: false,
  };
  registerClass(info);
  return info;
}

/** Whether what is written here is checked only as far as the program uses it. */
export function isOnDemand(c: CppChecker): boolean {
  return c.environment.depth > 0 || c.unit.file === c.shared.library;
}

export function classType(c: CppChecker, node: ClassSpecifier, isAlone: boolean): CType {
  if (node.qualified) return defineNested(c, node, node.qualified);
  const { tag, members } = node;
  const isMention = !members && !isAlone;
  const key = tagKey(tag?.text ?? "");
  const found =
    tag && (isMention ? (c.scope.find(key) ?? lookUp(c, tag.text)) : c.scope.findHere(key));
  if (found?.kind === "type" && !members) return found.type;
  const earlier = found?.kind === "type" ? classOf(found.type) : null;
  if (tag && earlier?.node && earlier.environment.unit === c.unit)
    throw c.findings.refuse("redefinition", tag, { name: tag.text });

  const info =
    earlier && (!earlier.node || isSameText(earlier.node, node)) ? earlier : sharedOrNew(c, node);
  if (tag) {
    const meaning: Meaning = { kind: "type", type: info.type };
    // `struct Node *next;` in a class declares `Node` outside it.
    const around = c.environment.space?.names ?? c.scope.file;
    if (isMention && c.environment.owner) around.set(tag.text, meaning).set(key, meaning);
    else {
      declareName(c, tag, meaning);
      c.scope.declare(key, meaning);
    }
  }
  if (members && !info.node) {
    info.node = node;
    info.environment = c.here;
    if (!isOnDemand(c)) open(c, info);
  }
  return info.type;
}

/** `class List::Node { … }` */
function defineNested(c: CppChecker, node: ClassSpecifier, name: QualifiedName): CType {
  const info = classOf(typeFrom(c, lookUpQualified(c, name), name, "not-class"));
  if (!info || name.templateArguments)
    throw c.findings.refuse("not-class", name.span, { name: name.name.text });
  if (info.node && !isSameText(info.node, node))
    throw c.findings.refuse("redefinition", name.name, { name: info.name });
  if (!info.node) {
    info.node = node;
    open(c, info);
  }
  return info.type;
}

/** A class in a header is one class to all the units that include it. */
function sharedOrNew(c: CppChecker, node: ClassSpecifier): ClassInfo {
  const name = node.tag?.text ?? "";
  const key = isOnDemand(c) ? null : c.sharedName(name);
  const namesakes = (key !== null && c.shared.classes.get(key)) || [];
  const other = namesakes.find(
    (info) =>
      info.environment.unit !== c.unit &&
      (!info.node || !node.members || isSameText(info.node, node)),
  );
  if (other) return other;
  const info = newClass(name, node.tag?.text ?? null, node.isUnion, c.environment);
  if (key !== null) c.shared.classes.set(key, namesakes.concat(info));
  return info;
}

function isSameText(one: ClassSpecifier, other: ClassSpecifier): boolean {
  const spelt = ({ node }: ClassMember): string => {
    const { source, start, end } = node.span;
    if (node.kind !== "declaration" || !isBuiltIn(node.span)) return source.text.slice(start, end);
    return [
      ...node.specifiers.words,
      ...node.declarators.map(({ declarator }) => declarator.name.text),
    ].join();
  };
  return one.members?.map(spelt).join() === other.members?.map(spelt).join();
}

/** Declares the members, if the class has been defined. */
export function open(outer: CppChecker, info: ClassInfo): void {
  const node = info.node ?? definitionOf(outer, info);
  if (!node) return;
  info.node = node;
  info.isOpened = true;
  const { type, names, name } = info;
  const c = outer.in(inside(info));
  c.scope.chain = null;
  c.isEvaluated = true;
  const layout = new Layout(type.record, node.packing);
  // Without its bases, much of what the class says would seem wrong too.
  if (c.attempt(() => addBases(c, info, layout, node)) === null) throw c.findings.stop();
  const itself: Meaning = { kind: "type", type };
  if (name) names.set(name, itself).set(tagKey(name), itself);
  for (const { node: member, access } of node.members ?? []) {
    if (c.attempt(() => declareMember(c, info, layout, member, access)) === null)
      c.linker.brokenRecords.add(type.record);
  }
  const { usedSize } = layout;
  placeVirtualBases(info, layout);
  layout.complete(1);
  requireShallow(c, type, node.span);
  c.requireRoom(type, node.span);
  addSpecialMembers(c, info, node.span);
  settleVirtuals(c, info);
  if (info.virtualBases.length > 0) requireFinalOverriders(c, info, node.span);
  completeInheritance(c, info);
  info.usedSize = usedSizeOf(info, usedSize);
  if (node.span.source.isSystem) describeContainer(info);
  for (const outside of info.instance?.template.outside ?? []) defineOutsideData(c, info, outside);
}

/** Of the member that the layout was last given. */
export function addPart(
  owner: ClassInfo,
  { members }: Layout,
  facts: Pick<Field, "access" | "isBase" | "isMutable" | "initialiser">,
): Field {
  const field: Field = { kind: "field", owner, member: members[members.length - 1], ...facts };
  owner.parts.push(field);
  return field;
}

function declareMember(
  c: CppChecker,
  info: ClassInfo,
  layout: Layout,
  node: External,
  access: Access,
): void {
  if (node.kind === "friend") info.friends.add(node.name.text);
  else if (node.kind === "declaration" && !node.specifiers.storage && !isFunctionDeclaration(node))
    declareFields(c, info, layout, node, access);
  else declareExternal(c, node, access);
}

function declareFields(
  c: CppChecker,
  info: ClassInfo,
  layout: Layout,
  { specifiers, declarators }: Declaration,
  access: Access,
): void {
  const base = specifiedType(c, specifiers, declarators.length === 0);
  if (declarators.length === 0 && isAnonymous(base)) {
    c.requireComplete(base, specifiers.span);
    layout.add(ANONYMOUS, base);
    const { offset } = addPart(info, layout, {
      access,
      isBase: false,
      initialiser: null,
    }).member;
    for (const [name, inner] of classOf(base)?.names ?? []) {
      if (inner.kind === "field")
        info.names.set(name, {
          ...inner,
          owner: info,
          access,
          member: { ...inner.member, offset: offset + inner.member.offset },
        });
    }
  }
  for (const item of declarators) {
    const { declarator, width = null, initialiser } = item;
    const type = derivedType(c, base, declarator);
    if (type.kind === "function") {
      declareExternal(
        c,
        {
          kind: "declaration",
          specifiers,
          declarators: [item],
          span: declarator.span,
          position: c.position,
        },
        access,
      );
      continue;
    }
    addMember(c, layout, type, { declarator, width }, !initialiser && info.parts.length > 0);
    declareName(
      c,
      declarator.name,
      addPart(info, layout, {
        access,
        isBase: false,
        isMutable: specifiers.isMutable,
        initialiser,
      }),
    );
  }
}
