import { fits, INT, LONG, UNSIGNED_INT, UNSIGNED_LONG, wrap } from "../../arithmetic/integers";
import type { Token } from "../../lex/token";
import type { EnumSpecifier, StructSpecifier } from "../../parse/syntax";
import type { CType, IntegerType, StructType } from "../../program/types";
import type { Checker } from "../checker";
import { integerConstant } from "../expressions/constants";
import { tagKey, type Meaning } from "../scope";
import { requireShallow } from "./declarators";
import { Layout } from "./layout";
import { declareMembers } from "./members";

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
  const layout = new Layout(record, node.packing);
  declareMembers(c, layout, members);
  if (tag && record.members) throw c.findings.refuse("redefinition", tag, { name: tag.text });
  layout.complete();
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

/** With `mayWait`, an enum that is not yet defined is taken for gcc's usual `unsigned int`. */
export function enumType(
  c: Checker,
  { tag, enumerators: nodes, span }: EnumSpecifier,
  mayWait: boolean,
): CType {
  const found = tag && findTag(c, "enum", tag, nodes !== null);
  if (!nodes) {
    if (found) return found;
    const alias = `enum ${tag?.text}`;
    if (!tag || !mayWait) throw c.findings.refuse("incomplete-type", span, { type: alias });
    const type = { ...UNSIGNED_INT, enumerators: new Map(), alias };
    c.scope.declare(tagKey(tag.text), { kind: "type", type });
    return type;
  }
  // What was declared before comes to share the names.
  const enumerators = (found?.kind === "integer" ? found.enumerators : new Map()) as Map<
    string,
    bigint
  >;
  if (tag && enumerators.size > 0) throw c.findings.refuse("redefinition", tag, { name: tag.text });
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
