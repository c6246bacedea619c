// Finds functions by their braces. It needs no compiler, so the page can make a copy at once.

/** A function's definition. `open` and `close` are the offsets of its body's braces. */
export interface Definition {
  /** With its class, if it is a method. */
  readonly name: string;
  /** What stands before the name, such as `static int *`. */
  readonly result: string;
  readonly open: number;
  readonly close: number;
}

const NOT_CODE = new RegExp(
  [
    /\/\/(?:\\\r?\n|.)*/,
    /\/\*[^]*?(?:\*\/|$(?![^]))/,
    /^[ \t]*#(?:\\\r?\n|\/\*[^]*?\*\/|.)*/,
    /R"([^(\s]{0,16})\([^]*?\)\1"/,
    /"(?:\\[^]|[^"\\\n])*"/,
    /\b\d[\w']*/,
    /'(?:\\.|[^'\\\n])+'/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);
const TEMPLATE = /\btemplate\s*<[^{]*?>\s*(?=[\w~])/g;
const NAME =
  /(?<![\p{L}\w])((?:\w+(?:<[^<>()]*>)?::)*(?:operator\s*(?:\(\)|[^(]+?)|~?[\p{L}_][\p{L}\w]*))\s*\((?!\s*\*)/u;
const CONTAINER = /\b(?:struct|class|union)\s+(\w+)|\b(?:namespace|extern)\b/;
/** In a constructor's list of members, braces after a name hold a value. */
const MEMBER_VALUE = /\)\s*(?:noexcept\s*)?:[^]*[\w>]\s*$/;

function closeOf(code: string, open: number): number {
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    if (code[at] === "{") depth++;
    else if (code[at] === "}" && --depth === 0) return at;
  }
  return code.length;
}

/** In the order of the text. A body that is never closed runs to its end. */
export function definitionsIn(text: string): Definition[] {
  const code = text.replace(NOT_CODE, (skipped) => " ".repeat(skipped.length));
  const found: Definition[] = [];
  const owners: (string | undefined)[] = [];
  let [start, parentheses] = [0, 0];
  for (let at = 0; at < code.length; at++) {
    const symbol = code[at];
    if (symbol === "(" || symbol === ")") parentheses += symbol === "(" ? 1 : -1;
    if (symbol === "}") owners.pop();
    if (symbol === "}" || symbol === ";") [start, parentheses] = [at + 1, 0];
    if (symbol !== "{") continue;

    const head = code.slice(start, at).replace(TEMPLATE, "");
    const named = NAME.exec(head);
    const result = head.slice(0, named?.index).replace(/\b(?:public|private|protected)\s*:/g, "");
    const container = named ? null : CONTAINER.exec(head);
    if (parentheses > 0 || result.includes("=") || MEMBER_VALUE.test(head)) {
      at = closeOf(code, at);
      continue;
    }
    if (named) {
      const name = [...owners, named[1].replace(/\s+|<\w[^<>]*>/g, "")].filter(Boolean).join("::");
      const close = closeOf(code, at);
      found.push({ name, result: result.trim(), open: at, close });
      at = close;
    } else owners.push(container?.[1]);
    start = at + 1;
  }
  return found;
}

export const definesMain = (text: string): boolean =>
  definitionsIn(text).some(({ name }) => name === "main");
