import type { Token } from "../../lex/token";
import { nearMatch } from "../../near-match";
import { isIdentifier } from "../../parse/parser";
import { parseOrSkip, skipStatement } from "../../parse/recovery";
import { enumerators } from "../../parse/specifiers";
import type { Specifiers } from "../../parse/syntax";
import { external } from "./declarations";
import { plainType } from "./declarators";
import { qualifiedName, scanName } from "./names";
import { packsFrom } from "./packs";
import type { CppParser } from "./parser";
import { typeNamed } from "./specifiers";
import type { Access, Base, ClassMember } from "./syntax";

const ACCESS_WORDS: readonly Access[] = ["public", "private", "protected"];

/** class = ( "class" | "struct" | "union" ) [ name | qualified-name ] [ "final" ] [ bases ] [ "{" { member } "}" ] */
export function classSpecifier(p: CppParser): Specifiers["named"] {
  const start = p.position;
  const keyword = p.next().text;
  const following = p.peek(1).text;
  const isQualified = following === "<" || following === "::";
  const after = isQualified ? p.peek(scanName(p, 0)?.end).text : "";
  if (isQualified && after !== "{" && after !== ":") return typeNamed(p);
  const qualified = isQualified ? qualifiedName(p) : undefined;
  const tag = qualified?.name ?? (p.is("{") || p.is(":") ? null : p.identifier());
  const isFinal = ["{", ":"].includes(p.peek(1).text) && p.accept("final");
  const access = keyword === "class" ? "private" : "public";
  const head = {
    isFinal,
    kind: "class",
    isUnion: keyword === "union",
    qualified,
    tag,
    span: p.spanFrom(start),
  } as const;
  if (qualified) p.isTemplateNext = false;
  else if (tag && (p.is("{") || p.is(":") || p.is(";"))) p.declareName(tag, "type");
  else if (tag && !p.roleOf(tag.text)) p.declareInFile(tag, "type");
  const outer = qualified?.qualifiers.at(-1)?.name;
  const bases = p.is(":") ? p.inClass(outer, () => baseList(p, access)) : [];
  if (!p.is("{")) return { ...head, bases, members: null };
  return {
    ...head,
    bases,
    packing: p.peek().packing,
    members: p.inClass(outer, () => p.nested(() => classBody(p, tag, outer?.text, bases, access))),
  };
}

/** bases = ":" base { "," base }, where base = { access | "virtual" } qualified-name [ "..." ] */
function baseList(p: CppParser, usual: Access): Base[] {
  p.next();
  const bases: Base[] = [];
  do {
    const isFirst = p.accept("virtual");
    const access = ACCESS_WORDS.find((word) => p.accept(word)) ?? usual;
    const isVirtual = isFirst || p.accept("virtual");
    const start = p.position;
    const name = qualifiedName(p);
    bases.push({
      access,
      isVirtual,
      name,
      packs: p.accept("...") ? packsFrom(p, start) : undefined,
    });
  } while (p.accept(","));
  return bases;
}

function classBody(
  p: CppParser,
  tag: Token | null,
  outer: string | undefined,
  bases: readonly Base[],
  access: Access,
): ClassMember[] {
  const { className, deferred } = p;
  const bodies = deferred ?? [];
  p.deferred = bodies;
  p.className = tag?.text ?? "";
  let members: ClassMember[];
  try {
    members = p.scoped(() => {
      for (const { name } of bases.map((base) => base.name)) {
        for (const [text, role] of p.classScopes.get(name.text)?.at(-1) ?? [])
          p.declare({ ...name, text }, role);
      }
      const around = p.classScopes.get(outer ?? className ?? "") ?? p.openNamespaces;
      if (tag) p.classScopes.set(tag.text, [...around, ...p.openScopes.slice(-1)]);
      return memberList(p, access);
    });
  } finally {
    p.className = className;
    p.deferred = deferred;
  }
  if (!deferred) {
    const { position } = p;
    for (const parseBody of bodies) p.findings.attempt(parseBody);
    p.position = position;
  }
  return members;
}

/** member = ( "public" | "private" | "protected" ) ":" | external */
function memberList(p: CppParser, first: Access): ClassMember[] {
  const opening = p.expect("{");
  const members: ClassMember[] = [];
  let access = first;
  while (!p.accept("}")) {
    if (p.isAtEnd) throw p.findings.fatal("unclosed-brace", opening);
    const word = ACCESS_WORDS.find((one) => p.is(one)) ?? misspeltAccess(p);
    if (word) {
      p.next();
      access = word;
      p.expect(":");
    } else if (!p.accept(";")) {
      parseOrSkip(p, members, () => ({ access, node: external(p) }), skipStatement);
    }
  }
  return members;
}

function misspeltAccess(p: CppParser): Access | undefined {
  const word = p.peek();
  const near = p.peek(1).text === ":" ? nearMatch(word.text, ACCESS_WORDS) : null;
  if (near) p.findings.error("misspelt", word, { name: word.text, near });
  return ACCESS_WORDS.find((one) => one === near);
}

/** enum = "enum" [ "class" ] [ name ] [ ":" plain-type ] enumerators | "enum" qualified-name */
export function enumSpecifier(p: CppParser): Specifiers["named"] {
  const start = p.position;
  p.next();
  const isScoped = p.accept("class") || p.accept("struct");
  const hasTag = isIdentifier(p.peek());
  if (hasTag && !["{", ":"].includes(p.peek(1).text)) return typeNamed(p);
  const tag = hasTag ? p.next() : null;
  const span = p.spanFrom(start);
  if (tag) p.declareName(tag, "type");
  const underlying = p.accept(":") ? plainType(p) : null;
  if (p.is(";")) throw p.findings.fatal("unsupported-keyword", span, { keyword: "enum …;" });
  const list = isScoped ? p.scoped(enumerators) : enumerators(p);
  return { kind: "enumeration", tag, isScoped, underlying, enumerators: list, span };
}
