import type { SourceFile } from "@mazestep/debugger";
import type { ListBinding, MazeBinding } from "@mazestep/scene";
import { diffArrays } from "diff";

/** A comparison gives up past this many changed tokens, since its time grows as their square. */
const MAX_EDITS = 400;

const TOKEN = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S/g;
const NAME = /^[A-Za-z_]\w*$/;

type Tokens = readonly string[];

function tokensOf(files: readonly SourceFile[]): Tokens {
  return files
    .flatMap(({ text }) => text.match(TOKEN) ?? [])
    .filter((token) => !/^\/[/*]/.test(token));
}

/** A function's parameters and body. Empty if it is not defined. */
function definitionOf(tokens: Tokens, name: string): Tokens {
  const start = tokens.findIndex(
    (token, i) =>
      token === name && tokens[i + 1] === "(" && tokens[tokens.indexOf(")", i) + 1] === "{",
  );
  for (let i = start, depth = 0; start >= 0 && i < tokens.length; i++) {
    if (tokens[i] === "{") depth++;
    else if (tokens[i] === "}" && --depth === 0) return tokens.slice(start + 1, i + 1);
  }
  return [];
}

/** The new name that most often stands where the old one stood. */
function successorOf(name: string, before: Tokens, after: Tokens): string {
  if (after.includes(name)) return name;
  const changes = diffArrays([...before], [...after], { maxEditLength: MAX_EDITS }) ?? [];
  const votes = new Map<string, number>();
  changes.forEach(({ removed, value }, i) => {
    const next = changes.at(i + 1);
    if (!removed || !value.includes(name) || !next?.added) return;
    for (const token of next.value) {
      if (NAME.test(token) && !before.includes(token))
        votes.set(token, (votes.get(token) ?? 0) + 1 / next.value.length);
    }
  });
  return [...votes].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? name;
}

/** The same binding, in the names that an edit has given to the program's variables and functions. */
export function followRenames(
  binding: MazeBinding,
  original: readonly SourceFile[],
  edited: readonly SourceFile[],
): MazeBinding {
  const [before, after] = [tokensOf(original), tokensOf(edited)];
  const search = successorOf(binding.search, before, after);
  // Several functions may use one name, and the binding means that of `main` or of the search.
  const scopes = [
    [definitionOf(before, "main"), definitionOf(after, "main")],
    [definitionOf(before, binding.search), definitionOf(after, search)],
    [before, after],
  ];
  const renamed = (name: string): string =>
    scopes
      .filter(([old]) => old.includes(name))
      .map(([old, now]) => ({ now, successor: successorOf(name, old, now) }))
      .find(({ now, successor }) => now.includes(successor))?.successor ?? name;
  const renamedIf = (name: string | undefined): string | undefined => name && renamed(name);
  const renamedList = (list: ListBinding): ListBinding => ({
    ...list,
    variable: renamed(list.variable),
    items: renamedIf(list.items),
    start: renamedIf(list.start),
    end: renamedIf(list.end),
  });

  const { cell, test, frontier, answer } = binding;
  return {
    ...binding,
    search,
    cell: typeof cell === "string" ? renamed(cell) : cell,
    test: renamedIf(test),
    frontier: frontier && renamedList(frontier),
    answer:
      answer.kind === "list"
        ? { ...answer, list: renamedList(answer.list), save: renamedIf(answer.save) }
        : answer,
  };
}
