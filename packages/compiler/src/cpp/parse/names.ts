import { join } from "../../lex/source-text";
import { makeToken, type Token } from "../../lex/token";
import { angled } from "../../parse/expressions";
import { isIdentifier, type NameRole } from "../../parse/parser";
import { typeName } from "./declarators";
import { expansion, packsFrom } from "./packs";
import type { CppParser } from "./parser";
import { startsTypeName } from "./specifiers";
import type { NamePart, QualifiedName, TemplateArgument } from "./syntax";

/** No name that anyone writes is longer, and looking ahead must stay cheap. */
const LONGEST_NAME = 1000;

const OPERATORS: ReadonlySet<string> = new Set(
  "+ - * / % & | ^ << >> ~ ! = < > == != <= >= && || ++ -- += -= *= /= %= &= |= ^= <<= >>= ->".split(
    " ",
  ),
);

export interface Scanned {
  /** How far ahead the token after it is. */
  readonly end: number;
  /** `special` is a constructor, a destructor or an operator after its class's name. */
  readonly role: NameRole | "special" | undefined;
  readonly last: Token;
  readonly isStd: boolean;
}

function roleAfter(p: CppParser, previous: Token | null, { text }: Token): Scanned["role"] {
  if (!previous) return p.roleOf(text);
  if (previous.text === "std") return p.library?.roles.get(text) ?? p.roleOf(text);
  const inNamespace = p.namespaces.get(previous.text)?.get(text);
  if (inNamespace) return inNamespace;
  if (previous.text === text) return "special";
  if (p.memberTemplates.has(text)) return p.memberTypes.has(text) ? "template" : "generic";
  return p.memberTypes.has(text) ? "type" : "value";
}

function takesArguments(role: Scanned["role"]): boolean {
  return role === "template" || role === "generic";
}

/** Looks over a qualified name without reading it. */
export function scanName(p: CppParser, ahead: number): Scanned | null {
  let end = p.peek(ahead).text === "::" ? ahead + 1 : ahead;
  for (let previous: Token | null = null; end < ahead + LONGEST_NAME; end++) {
    if (previous && p.peek(end).text === "template") end++;
    const last = p.peek(end++);
    const isStd = previous?.text === "std";
    if (!isIdentifier(last)) return previous && { end, role: "special", last, isStd };
    // `map[0][0]` means a variable that was never declared, whatever `std` has.
    if (!previous && p.isStdTemplate(last.text) && /^(?:[[=.;,)]|->)$/.test(p.peek(end).text))
      return { end, role: "value", last, isStd };
    const role = roleAfter(p, previous, last);
    if (takesArguments(role) && p.peek(end).text === "<") end = pastAngles(p, end);
    const next = p.peek(end);
    // Only a type stands before a name, so the checker can say that its class has no such type.
    const isBeforeName =
      previous !== null && role === "value" && isIdentifier(next) && next.gap !== "line";
    if (next.text !== "::") return { end, role: isBeforeName ? "type" : role, last, isStd };
    previous = last;
  }
  return null;
}

/** `Class::*` */
export function startsMemberPointer(p: CppParser, ahead = 0): boolean {
  return scanName(p, ahead)?.last.text === "*";
}

export function pastAngles(p: CppParser, ahead: number): number {
  let end = ahead;
  let depth = 0;
  let brackets = 0;
  do {
    const { text } = p.peek(end++);
    if (text === ";" || text === "{" || text === "") break;
    if (text === "(" || text === ")") brackets += text === "(" ? 1 : -1;
    else if (brackets > 0) continue;
    else if (text === "<") depth++;
    else if (text === ">" || text === ">>") depth -= text.length;
  } while (depth > 0 && end < ahead + LONGEST_NAME);
  // The second half of a `>>` belongs to the list around this one.
  return depth < 0 ? end - 1 : end;
}

/** qualified-name = [ "::" ] { name-part "::" } ( name-part | "~" name | operator-name ) */
export function qualifiedName(p: CppParser): QualifiedName {
  const start = p.position;
  const isGlobal = p.accept("::");
  const qualifiers: NamePart[] = [];
  for (;;) {
    if (qualifiers.length > 0) p.accept("template");
    const name = p.is("~") || p.is("operator") ? specialName(p) : p.identifier();
    const role = roleAfter(p, qualifiers.at(-1)?.name ?? null, name);
    const isTemplate = takesArguments(role) || role === "special" || name.kind === "keyword";
    const list = isTemplate && p.is("<") ? p.nested(() => templateArguments(p)) : null;
    if (p.peek(1).text === "*" || !p.accept("::"))
      return { name, templateArguments: list, isGlobal, qualifiers, span: p.spanFrom(start) };
    qualifiers.push({ name, templateArguments: list });
  }
}

/** One token for `~Stack` or `operator<`. A bare `operator` has the type that it gives after it. */
export function specialName(p: CppParser): Token {
  const first = p.next();
  let text = first.text;
  if (text === "~") text += p.identifier().text;
  else if (p.accept("(")) text += `(${p.expect(")").text}`;
  else if (p.accept("[")) text += `[${p.expect("]").text}`;
  else if (p.accept('""')) text += `""${p.identifier().text}`;
  else if (p.is("<=") && p.peek(1).text === ">")
    throw p.findings.fatal("unsupported-keyword", first, { keyword: "operator<=>" });
  else if (OPERATORS.has(p.peek().text)) text += p.next().text;
  else if (!startsTypeName(p, 0, true)) {
    throw p.findings.fatal("unsupported-keyword", first, { keyword: `operator ${p.peek().text}` });
  }
  return makeToken("keyword", text, first.gap, join(first, p.peek(-1)));
}

/** template-arguments = "<" [ template-argument { "," template-argument } ] ">" */
export function templateArguments(p: CppParser): TemplateArgument[] {
  const list: TemplateArgument[] = [];
  p.expect("<");
  if (!p.is(">") && !p.is(">>")) {
    do list.push(templateArgument(p));
    while (p.accept(","));
  }
  p.closeAngle();
  return list;
}

/** template-argument = ( type-name | angled ) [ "..." ] */
export function templateArgument(p: CppParser): TemplateArgument {
  const start = p.position;
  const isUnknown = isIdentifier(p.peek()) && scanName(p, 0)?.role === undefined;
  if (!isUnknown && !startsTypeName(p, 0, true)) return expansion(p, angled(p), start);
  const type = typeName(p);

  return p.accept("...") ? { ...type, packs: packsFrom(p, start) } : type;
}
