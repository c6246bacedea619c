import type { Token } from "../../lex/token";
import { nearMatch } from "../../near-match";
import { isIdentifier } from "../../parse/parser";
import { parseOrSkip, skipStatement } from "../../parse/recovery";
import { enumerators } from "../../parse/specifiers";
import type { Specifiers } from "../../parse/syntax";
import { external } from "./declarations";
import { plainType } from "./declarators";
import { qualifiedName, scanName } from "./names";
import type { CppParser } from "./parser";
import { typeNamed } from "./specifiers";
import type { ClassMember, QualifiedName } from "./syntax";

const ACCESS_WORDS: readonly string[] = ["public", "private", "protected"];

/** class = ( "class" | "struct" | "union" ) [ name | qualified-name ] [ bases ] [ "{" { member } "}" ] */
export function classSpecifier(p: CppParser): Specifiers["named"] {
  const start = p.position;
  const keyword = p.next().text;
  const following = p.peek(1).text;
  const isQualified = following === "<" || following === "::";
  const after = isQualified ? p.peek(scanName(p, 0)?.end).text : "";
  if (isQualified && after !== "{" && after !== ":") return typeNamed(p);
  const specialises = isQualified ? qualifiedName(p) : undefined;
  if (specialises && !specialises.templateArguments)
    throw p.findings.fatal("outside-class", specialises.span);
  const tag = specialises?.name ?? (p.is("{") || p.is(":") ? null : p.identifier());
  const head = {
    kind: "class",
    isUnion: keyword === "union",
    specialises,
    tag,
    span: p.spanFrom(start),
  } as const;
  if (specialises) p.isTemplateNext = false;
  else if (tag && (p.is("{") || p.is(":") || p.is(";"))) p.declareName(tag, "type");
  else if (tag && !p.roleOf(tag.text)) p.declareInFile(tag, "type");
  const bases = p.is(":") ? baseList(p) : [];
  if (!p.is("{")) return { ...head, bases, members: null };
  return {
    ...head,
    bases,
    packing: p.peek().packing,
    members: p.nested(() => classBody(p, tag, bases, keyword === "class")),
  };
}

/** bases = ":" "public" qualified-name { "," "public" qualified-name }, in the library alone */
function baseList(p: CppParser): QualifiedName[] {
  const colon = p.next();
  if (!colon.source.isSystem) throw p.findings.fatal("inheritance", colon);
  const bases: QualifiedName[] = [];
  do {
    p.expect("public");
    bases.push(qualifiedName(p));
  } while (p.accept(","));
  return bases;
}

function classBody(
  p: CppParser,
  tag: Token | null,
  bases: readonly QualifiedName[],
  startsPrivate: boolean,
): ClassMember[] {
  const { className, deferred } = p;
  const bodies = deferred ?? [];
  p.deferred = bodies;
  p.className = tag?.text ?? "";
  let members: ClassMember[];
  try {
    members = p.scoped(() => {
      for (const { name } of bases) {
        for (const [text, role] of p.classScopes.get(name.text)?.at(-1) ?? [])
          p.declare({ ...name, text }, role);
      }
      const around = p.classScopes.get(className ?? "") ?? p.openNamespaces;
      if (tag) p.classScopes.set(tag.text, [...around, ...p.openScopes.slice(-1)]);
      return memberList(p, startsPrivate);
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
function memberList(p: CppParser, startsPrivate: boolean): ClassMember[] {
  const opening = p.expect("{");
  const members: ClassMember[] = [];
  let isPrivate = startsPrivate;
  while (!p.accept("}")) {
    if (p.isAtEnd) throw p.findings.fatal("unclosed-brace", opening);
    const word = p.peek();
    const access = ACCESS_WORDS.includes(word.text) ? word.text : misspeltAccess(p);
    if (access) {
      p.next();
      isPrivate = access !== "public";
      p.expect(":");
    } else if (!p.accept(";")) {
      parseOrSkip(p, members, () => ({ isPrivate, node: external(p) }), skipStatement);
    }
  }
  return members;
}

function misspeltAccess(p: CppParser): string | null {
  const word = p.peek();
  const near = p.peek(1).text === ":" ? nearMatch(word.text, ACCESS_WORDS) : null;
  if (near) p.findings.error("misspelt", word, { name: word.text, near });
  return near;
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
  const list = isScoped ? p.scoped(enumerators) : enumerators(p);
  return { kind: "enumeration", tag, isScoped, underlying, enumerators: list, span };
}
