import { fits, INT, LONG, UNSIGNED_INT, UNSIGNED_LONG, wrap } from "../arithmetic/integers";
import type { Token } from "../lex/token";
import type { EnumSpecifier, MemberDeclaration, StructSpecifier } from "../parse/syntax";
import {
  alignmentOf,
  alignUp,
  sizeOf,
  type CType,
  type IntegerType,
  type Member,
  type StructType,
} from "../program/types";
import type { Checker } from "./checker";
import { integerConstant } from "./constants";
import { derivedType, requireShallow } from "./declarators";
import { tagKey, type Meaning } from "./scope";
import { specifiedType } from "./specifiers";
import { noteCompleted } from "./type-rules";

/** Declares a name that may be declared only once in its scope. */
export function declareOnce(c: Checker, name: Token, meaning: Meaning): void {
  const earlier = c.scope.findHere(name.text);
  if (earlier && earlier.kind !== "broken") {
    throw c.findings.refuse("redefinition", name, { name: name.text });
  }
  c.scope.declare(name.text, meaning);
}

function findTag(c: Checker, keyword: string, tag: Token, isHere: boolean): CType | null {
  const key = tagKey(tag.text);
  const meaning = isHere ? c.scope.findHere(key) : c.scope.find(key);
  if (meaning?.kind !== "type") return null;
  const { type } = meaning;
  const declared = type.kind !== "struct" ? "enum" : type.record.isUnion ? "union" : "struct";
  if (declared === keyword) return type;
  throw c.findings.refuse("wrong-tag", tag, { name: tag.text, keyword: declared });
}

export function structType(c: Checker, node: StructSpecifier, isAlone: boolean): CType {
  const { kind, tag, members } = node;
  const found = tag && findTag(c, kind, tag, members !== null || isAlone);
  const type = found?.kind === "struct" ? found : declareStruct(c, node);
  if (!members) return type;
  const { record } = type;
  const laidOut = layOut(c, type, members);
  if (tag && record.members) throw c.findings.refuse("redefinition", tag, { name: tag.text });
  record.members = laidOut;
  record.alignment = laidOut.reduce((most, { type }) => Math.max(most, alignmentOf(type)), 1);
  const end = laidOut.reduce((most, { type, offset }) => Math.max(most, offset + sizeOf(type)), 0);
  record.size = alignUp(end, record.alignment);
  noteCompleted(record);
  requireShallow(c, type, node.span);
  c.requireRoom(type, node.span);
  return type;
}

function declareStruct(c: Checker, { kind, tag }: StructSpecifier): StructType {
  const isUnion = kind === "union";
  const record = { tag: tag?.text ?? null, isUnion, members: null, size: 0, alignment: 1 };
  const type: StructType = { kind: "struct", record };
  if (tag) c.scope.declare(tagKey(tag.text), { kind: "type", type });
  return type;
}

function layOut(c: Checker, owner: StructType, nodes: readonly MemberDeclaration[]): Member[] {
  const members = new Map<string, Member>();
  const last = nodes.at(-1)?.declarators.at(-1);
  let end = 0;
  const add = ({ specifiers, declarators }: MemberDeclaration): void => {
    const { storage, span } = specifiers;
    if (storage) throw c.findings.refuse("bad-storage-class", span, { keyword: storage });
    const base = specifiedType(c, specifiers);
    for (const declarator of declarators) {
      const type = derivedType(c, base, declarator);
      const name = declarator.name.text;
      if (type.kind === "function") throw c.findings.refuse("cpp", declarator.span);
      const isFlexible = type.kind === "array" && declarator === last && members.size > 0;
      if (!isFlexible) c.requireComplete(type, declarator.name);
      if (members.has(name)) throw c.findings.refuse("redefinition", declarator.name, { name });
      const offset = owner.record.isUnion ? 0 : alignUp(end, alignmentOf(type));
      members.set(name, { name, type, offset });
      end = offset + sizeOf(type);
    }
  };
  for (const node of nodes) {
    if (c.attempt(() => add(node)) === null) c.brokenRecords.add(owner.record);
  }
  return [...members.values()];
}

export function enumType(c: Checker, { tag, enumerators: nodes, span }: EnumSpecifier): CType {
  const found = tag && findTag(c, "enum", tag, nodes !== null);
  if (!nodes) {
    if (found) return found;
    throw c.findings.refuse("incomplete-type", span, { type: `enum ${tag?.text}` });
  }
  if (found) throw c.findings.refuse("redefinition", tag, { name: tag.text });
  const enumerators = new Map<string, bigint>();
  let next = 0n;
  for (const { name, value: written } of nodes) {
    const value = (written && c.attempt(() => integerConstant(c, written))) ?? next;
    const type = narrowest([value], [INT, UNSIGNED_INT, LONG]);
    c.attempt(() => declareOnce(c, name, { kind: "enumerator", type, value: wrap(value, type) }));
    enumerators.set(name.text, value);
    next = value + 1n;
  }
  const underlying = narrowest([...enumerators.values()], [UNSIGNED_INT, INT, UNSIGNED_LONG, LONG]);
  if (!tag) return { ...underlying, enumerators };
  const type = { ...underlying, enumerators, alias: `enum ${tag.text}` };
  c.scope.declare(tagKey(tag.text), { kind: "type", type });
  return type;
}

function narrowest(values: readonly bigint[], candidates: readonly IntegerType[]): IntegerType {
  return candidates.find((type) => values.every((value) => fits(value, type))) ?? UNSIGNED_LONG;
}
