import { block } from "../../parse/statements";
import type { Block, FunctionDefinition, NamedDeclarator, Specifiers } from "../../parse/syntax";
import { direct } from "./declarations";
import { qualifiedName } from "./names";
import type { CppParser } from "./parser";
import type { MemberInitialiser } from "./syntax";

interface Rest {
  readonly initialisers: readonly MemberInitialiser[];
  readonly body: Block;
}

/** function-definition = declarator [ ":" member-initialiser { "," member-initialiser } ] block */
export function functionDefinition(
  p: CppParser,
  specifiers: Specifiers,
  declarator: NamedDeclarator,
  start: number,
): FunctionDefinition {
  const { position, deferred, openScopes } = p;
  const read = (): Rest =>
    p.inClass(declarator.owner?.at(-1)?.name, () => p.scoped(() => definitionRest(p, declarator)));
  const finished = ({ initialisers, body }: Rest): FunctionDefinition => ({
    kind: "function",
    specifiers,
    declarator,
    initialisers,
    body,
    span: p.spanFrom(start),
    position: start,
  });
  const reread = (): Rest => {
    p.position = position;
    return p.inScopes(openScopes, read);
  };
  if (declarator.name.source.isSystem) {
    // A program uses few of the library's functions, so each body waits until it is asked for.
    skipDefinition(p);
    let rest: Rest | undefined;
    return {
      kind: "function",
      specifiers,
      declarator,
      span: p.spanFrom(start),
      position: start,
      get initialisers() {
        return (rest ??= reread()).initialisers;
      },
      get body() {
        return (rest ??= reread()).body;
      },
    };
  }
  if (!deferred) return finished(read());

  skipDefinition(p);
  const closing = p.extentFrom(start);
  const node = finished({
    initialisers: [],
    body: { kind: "block", items: [], closing, span: closing.span, position },
  });
  deferred.push(() => Object.assign(node, reread()));
  return node;
}

function definitionRest(p: CppParser, { derivations }: NamedDeclarator): Rest {
  const last = derivations.at(-1);
  for (const { declarator } of (last?.kind === "function" && last.parameters) || []) {
    if (declarator.name) p.declare(declarator.name, "value");
  }
  const initialisers: MemberInitialiser[] = [];
  if (p.accept(":")) {
    do initialisers.push(memberInitialiser(p));
    while (p.accept(","));
  }
  return { initialisers, body: block(p) };
}

/** member-initialiser = qualified-name direct */
function memberInitialiser(p: CppParser): MemberInitialiser {
  const start = p.position;
  const name = qualifiedName(p);
  const value = direct(p);
  if (!value) throw p.unexpected("expected-token", { expected: "(" });
  return { name, value, span: p.spanFrom(start) };
}

/** The body is the first braces outside all brackets that no member's name stands before. */
function skipDefinition(p: CppParser): void {
  const first = p.peek();
  let isBody = p.is("{");
  for (let depth = 0; !p.isAtEnd;) {
    const { text } = p.next();
    if (text === "{" || (text === "(" && !isBody)) depth++;
    else if ((text === "}" || (text === ")" && !isBody)) && --depth <= 0) {
      if (isBody) return;
      isBody = p.is("{");
    }
  }
  throw p.findings.fatal("unclosed-brace", first);
}
