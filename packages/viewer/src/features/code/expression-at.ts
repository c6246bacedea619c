const NAME = /[A-Za-z_]\w*/g;

/** The bracket that opens the one which closes just before `end`. */
function openingBracket(line: string, end: number): number {
  let depth = 0;
  for (let at = end - 1; at >= 0; at--) {
    depth += Number(line[at] === "]") - Number(line[at] === "[");
    if (depth === 0) return at;
  }
  return -1;
}

/** Where the chain of members, subscripts and calls such as `top()` that ends at `end` begins. -1 if it is no such chain. */
function chainStart(line: string, end: number): number {
  if (line.endsWith("()", end)) return chainStart(line, end - 2);
  if (line[end - 1] === "]") {
    const opening = openingBracket(line, end);
    return opening < 0 ? -1 : chainStart(line, opening);
  }
  const [name = "", operator = ""] = /(\.|->)?[A-Za-z_]\w*$/.exec(line.slice(0, end)) ?? [];
  if (name === "") return -1;
  return operator === "" ? end - name.length : chainStart(line, end - name.length);
}

/** The expression that a pointer on a name or a `]` asks about: `path->items[i]` for that `]`. */
export function expressionAt(line: string, index: number): { start: number; end: number } | null {
  const name = [...line.matchAll(NAME)].find(
    (each) => each.index <= index && index < each.index + each[0].length,
  );
  const last = name ? name.index + name[0].length : line[index] === "]" ? index + 1 : 0;
  const end = last > 0 && line.startsWith("()", last) ? last + 2 : last;
  const start = end > 0 ? chainStart(line, end) : -1;
  const isComment = line.slice(0, Math.max(0, start)).includes("//");
  return start < 0 || isComment ? null : { start, end };
}
