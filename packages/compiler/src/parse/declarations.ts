import { namedDeclarator } from "./declarators";
import { assignment, conditional } from "./expressions";
import { initialiser } from "./initialisers";
import { isIdentifier, type Parser } from "./parser";
import { parseOrSkip, skipDeclaration } from "./recovery";
import { specifiers, startsSpecifiers } from "./specifiers";
import { block } from "./statements";
import type {
  Declaration,
  External,
  FunctionDerivation,
  InitDeclarator,
  NamedDeclarator,
  Specifiers,
  StaticAssertion,
  TranslationUnit,
} from "./syntax";

/** translation-unit = { external-declaration | ";" } */
export function translationUnit(p: Parser): TranslationUnit {
  const items: External[] = [];
  while (!p.isAtEnd) {
    if (!p.accept(";")) parseOrSkip(p, items, externalDeclaration, skipDeclaration);
  }
  return items;
}

/** external-declaration = specifiers declarator { declaration } block | declaration | static-assertion */
function externalDeclaration(p: Parser): External {
  const start = p.position;
  if (p.is("_Static_assert")) return staticAssertion(p);
  if (p.is("}")) throw p.findings.fatal("extra-brace", p.peek());
  if (!startsSpecifiers(p) && !startsImplicitInt(p)) throw p.unexpected("expected-declaration");
  const shared = specifiers(p);
  const first = p.is(";") ? null : declared(p, shared);
  const written = first?.derivations.at(-1);
  if (!first || written?.kind !== "function" || !(p.is("{") || written.isOldStyle))
    return rest(p, shared, first, start);
  const last = written.isOldStyle ? p.scoped(() => withDeclaredTypes(p, written)) : written;
  const declarator = { ...first, derivations: [...first.derivations.slice(0, -1), last] };
  const body = p.scoped(() => {
    for (const { declarator } of last.parameters ?? []) {
      if (declarator.name) p.declare(declarator.name, "value");
    }
    return block(p);
  });
  return { kind: "function", specifiers: shared, declarator, body, ...p.extentFrom(start) };
}

/** Reads the declarations that give an old-style definition's parameters their types. */
function withDeclaredTypes(p: Parser, derivation: FunctionDerivation): FunctionDerivation {
  const parameters = [...(derivation.parameters ?? [])];
  while (startsSpecifiers(p)) {
    const { specifiers, declarators } = declaration(p);
    for (const { declarator } of declarators) {
      const { name } = declarator;
      const index = parameters.findIndex((one) => one.declarator.name?.text === name.text);
      if (index < 0) throw p.findings.refuse("not-parameter", name, { name: name.text });
      parameters[index] = { specifiers, declarator };
    }
  }
  return { ...derivation, parameters };
}

/** static-assertion = "_Static_assert" "(" conditional [ "," assignment ] ")" ";" */
export function staticAssertion(p: Parser): StaticAssertion {
  const start = p.position;
  p.next();
  p.expect("(");
  const test = conditional(p);
  if (p.accept(",")) assignment(p);
  p.expect(")");
  p.expectSemicolon();
  return { kind: "assertion", test, ...p.extentFrom(start) };
}

/** `main() {` is old C, but `count = 0;` and `puts("hi");` are statements in the wrong place. */
export function startsImplicitInt(p: Parser): boolean {
  const name = p.peek();
  if (!isIdentifier(name)) return name.text === "*";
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
