// A struct's members: declaring them, and finding them by name.
import { SKIP } from "../../finding";
import type { Span } from "../../lex/source-text";
import { nearMatch } from "../../near-match";
import type { MemberDeclaration, MemberDeclarator } from "../../parse/syntax";
import { typeName } from "../../program/type-name";
import {
  sizeOf,
  type CType,
  type Member,
  type StructRecord,
  type StructType,
} from "../../program/types";
import type { Checker } from "../checker";
import { integerConstant } from "../expressions/constants";
import { innermostElement } from "../type-rules";
import { derivedType } from "./declarators";
import type { Layout } from "./layout";
import { specifiedType } from "./specifiers";
import { requireFixed } from "./varying";

/** The name of a struct or union member whose own members count as its owner's. */
export const ANONYMOUS = "";

export function declareMembers(
  c: Checker,
  layout: Layout,
  nodes: readonly MemberDeclaration[],
): void {
  const last = nodes.at(-1)?.declarators.at(-1);
  const names = new Set<string>();
  const add = ({ specifiers, declarators }: MemberDeclaration): void => {
    const { storage, span } = specifiers;
    if (storage) throw c.findings.refuse("bad-storage-class", span, { keyword: storage });
    const base = specifiedType(c, specifiers);
    if (declarators.length === 0 && isAnonymous(base)) layout.add(ANONYMOUS, base);
    for (const item of declarators) {
      const type = derivedType(c, base, item.declarator);
      const { name } = item.declarator;
      if (type.kind === "function") throw c.findings.refuse("cpp", item.declarator.span);
      if (name && names.has(name.text))
        throw c.findings.refuse("redefinition", name, { name: name.text });
      addMember(c, layout, type, item, item === last && names.size > 0);
      if (name) names.add(name.text);
    }
  };
  for (const node of nodes) {
    if (c.attempt(() => add(node)) === null) c.linker.brokenRecords.add(layout.record);
  }
}

export function isAnonymous(type: CType): boolean {
  return type.kind === "struct" && type.record.tag === null && type.alias === undefined;
}

export function addMember(
  c: Checker,
  layout: Layout,
  type: CType,
  { declarator: { name, span }, width: written }: MemberDeclarator,
  mayBeFlexible: boolean,
): void {
  requireFixed(c, type, span);
  if (type.kind !== "array" || !mayBeFlexible) c.requireComplete(type, name ?? span);
  if (!written) layout.add(name?.text ?? ANONYMOUS, type);
  // The checks find pointers by whole words, and a bit-field is read as a whole integer.
  const isAstray = written
    ? sizeOf(type) > layout.packing
    : innermostElement(type).kind === "pointer" && (layout.members.at(-1)?.offset ?? 0) % 4 !== 0;
  if (isAstray) throw c.findings.refuse("packed-member", name ?? span);
  if (!written) return;
  const width = Number(integerConstant(c, written));
  if (type.kind !== "integer" || width > 8 * type.size || width < (name ? 1 : 0)) {
    throw c.findings.refuse("bad-bit-field", written.span);
  }
  layout.addBits(name?.text ?? null, type, width);
}

interface Found {
  /** With its offset from the struct that it was looked for in. */
  readonly member: Member;
  /** Its position among the members, after those of the anonymous members that lead to it. */
  readonly path: readonly number[];
}

const membersByName = new WeakMap<StructRecord, ReadonlyMap<string, Found>>();

/** The struct is complete. */
export function namedMembers(record: StructRecord): ReadonlyMap<string, Found> {
  const known = membersByName.get(record);
  if (known) return known;
  const members = new Map<string, Found>();
  record.members?.forEach((member, index) => {
    if (member.name !== ANONYMOUS) members.set(member.name, { member, path: [index] });
    else if (member.type.kind === "struct") {
      for (const [name, inner] of namedMembers(member.type.record)) {
        const offset = member.offset + inner.member.offset;
        members.set(name, { member: { ...inner.member, offset }, path: [index, ...inner.path] });
      }
    }
  });
  membersByName.set(record, members);
  return members;
}

export function findMember(c: Checker, type: StructType, name: string, span: Span): Found {
  const members = namedMembers(type.record);
  const found = members.get(name);
  if (found) return found;
  throw noSuchMember(c, type, name, span, members.keys());
}

export function noSuchMember(
  c: Checker,
  type: StructType,
  name: string,
  span: Span,
  candidates: Iterable<string>,
): Error {
  if (c.linker.brokenRecords.has(type.record)) return SKIP;
  const near = nearMatch(name, candidates);
  const details = { type: typeName(type), name };
  if (near === null) return c.findings.refuse("no-such-member", span, details);
  return c.findings.refuse("misspelt-member", span, { ...details, near });
}
