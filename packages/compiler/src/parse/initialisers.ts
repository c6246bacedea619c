import { conditional, element } from "./expressions";
import type { Parser } from "./parser";
import type { Designated, Designator, Initialiser, InitialiserList } from "./syntax";

/** initialiser = element | initialiser-list */
export function initialiser(p: Parser): Initialiser {
  return p.is("{") ? p.nested(initialiserList) : element(p);
}

/** initialiser-list = "{" [ item { "," item } [ "," ] ] "}", where item = designated | initialiser */
export function initialiserList(p: Parser): InitialiserList {
  const start = p.position;
  const items: (Initialiser | Designated)[] = [];
  p.expect("{");
  while (!p.is("}")) {
    // In C++ a bracket may begin a lambda.
    const isIndex = p.is("[") && (!p.dialect || p.peek(3).text === "=");
    items.push(p.is(".") || isIndex ? designated(p) : initialiser(p));
    if (p.is(";")) break;
    if (!p.is("}")) p.expect(",");
  }
  p.expect("}");
  return { kind: "list", items, span: p.spanFrom(start) };
}

/** designated = designator { designator } "=" initialiser */
function designated(p: Parser): Designated {
  const start = p.position;
  const designators: Designator[] = [];
  while (p.is(".") || p.is("[")) designators.push(designator(p));
  p.expect("=");
  return { kind: "designated", designators, value: initialiser(p), span: p.spanFrom(start) };
}

/** designator = "." name | "[" conditional "]" */
function designator(p: Parser): Designator {
  const start = p.position;
  if (p.accept(".")) return { kind: "field", name: p.identifier().text, span: p.spanFrom(start) };
  p.expect("[");
  const index = conditional(p);
  p.expect("]");
  return { kind: "index", index, span: p.spanFrom(start) };
}
