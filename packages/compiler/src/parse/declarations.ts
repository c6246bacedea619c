import { namedDeclarator } from "./declarators";
import { initialiser } from "./initialisers";
import { isIdentifier, type Parser } from "./parser";
import { parseOrSkip, skipDeclaration } from "./recovery";
import { specifiers, startsSpecifiers } from "./specifiers";
import { block } from "./statements";
import type {
  Declaration,
  FunctionDefinition,
  InitDeclarator,
  NamedDeclarator,
  Specifiers,
  TranslationUnit,
} from "./syntax";

/** translation-unit = { external-declaration | ";" } */
export function translationUnit(p: Parser): TranslationUnit {
  const items: (Declaration | FunctionDefinition)[] = [];
  while (!p.isAtEnd) {
    if (!p.accept(";")) parseOrSkip(p, items, externalDeclaration, skipDeclaration);
  }
  return items;
}

/** external-declaration = specifiers declarator block | declaration */
function externalDeclaration(p: Parser): Declaration | FunctionDefinition {
  const start = p.position;
  if (p.is("}")) throw p.findings.fatal("extra-brace", p.peek());
  if (!startsSpecifiers(p) && !startsImplicitInt(p)) throw p.unexpected("expected-declaration");
  const shared = specifiers(p);
  const first = p.is(";") ? null : declared(p, shared);
  const last = first?.derivations.at(-1);
  if (!first || last?.kind !== "function" || !p.is("{")) return rest(p, shared, first, start);
  const body = p.scoped(() => {
    for (const { declarator } of last.parameters ?? []) {
      if (declarator.name) p.declare(declarator.name, "value");
    }
    return block(p);
  });
  return { kind: "function", specifiers: shared, declarator: first, body, ...p.extentFrom(start) };
}

/** `main() {` is old C, but `count = 0;` and `puts("hi");` are statements in the wrong place. */
function startsImplicitInt(p: Parser): boolean {
  const name = p.peek();
  if (!isIdentifier(name)) return false;
  if (p.peek(1).text !== "(") return p.roleOf(name.text) === undefined;
  return p.peek(2).text === ")" || p.peek(2).kind === "name";
}

/** declaration = specifiers [ init-declarator { "," init-declarator } ] ";" */
export function declaration(p: Parser): Declaration {
  const start = p.position;
  const shared = specifiers(p);
  const first = p.is(";") ? null : declared(p, shared);
  if (first?.derivations.at(-1)?.kind === "function" && p.is("{")) {
    throw p.findings.fatal("nested-function", first.name, { name: first.name.text });
  }
  return rest(p, shared, first, start);
}

/** init-declarator = declarator [ "=" initialiser ], where the first declarator is already read */
function rest(
  p: Parser,
  shared: Specifiers,
  first: NamedDeclarator | null,
  start: number,
): Declaration {
  const declarators: InitDeclarator[] = [];
  for (let next = first; next; next = p.accept(",") ? declared(p, shared) : null) {
    declarators.push({ declarator: next, initialiser: p.accept("=") ? initialiser(p) : null });
  }
  p.expectSemicolon();
  return { kind: "declaration", specifiers: shared, declarators, ...p.extentFrom(start) };
}

/** A name is in scope from the end of its declarator. */
function declared(p: Parser, shared: Specifiers): NamedDeclarator {
  const declarator = namedDeclarator(p);
  p.declare(declarator.name, shared.storage === "typedef" ? "type" : "value");
  return declarator;
}
