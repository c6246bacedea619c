import { hunksOf, linesOf } from "./hunks";

/** Lines that every variant shares, or each variant's own lines by its id. */
export type Section =
  | { readonly shared: readonly string[] }
  | { readonly own: Readonly<Record<string, readonly string[]>> };

const MARKER = /^#(?:(?:el)?if (VARIANT_\w+(?: \|\| VARIANT_\w+)*)|endif \/\/ VARIANT)$/;

const variantIdOf = (macro: string): string =>
  macro.slice("VARIANT_".length).toLowerCase().replaceAll("_", "-");

export function parseSections(text: string): Section[] {
  let lines: string[] = [];
  let own: Record<string, string[]> | null = null;
  const sections: Section[] = [{ shared: lines }];
  for (const line of linesOf(text)) {
    const marker = MARKER.exec(line);
    if (!marker) {
      lines.push(line);
      continue;
    }
    lines = [];
    if (marker[1] === undefined) {
      own = null;
      sections.push({ shared: lines });
    } else {
      if (!own) sections.push({ own: (own = {}) });
      for (const name of marker[1].split(" || ")) own[variantIdOf(name)] = lines;
    }
  }
  return sections;
}

function linesIn(section: Section, variant: string): readonly string[] {
  return "shared" in section ? section.shared : (section.own[variant] ?? []);
}

export function textOf(sections: readonly Section[], variant: string): string {
  return sections.flatMap((section) => linesIn(section, variant)).join("\n");
}

type NamedText = readonly [variant: string, text: string];

/** The sections of a file that has these two variants. */
export function sectionsBetween([one, first]: NamedText, [other, second]: NamedText): Section[] {
  const lines = linesOf(first);
  const sections: Section[] = [];
  let next = 0;
  for (const { at, before, after } of hunksOf(lines, linesOf(second))) {
    sections.push({ shared: lines.slice(next, at) }, { own: { [one]: before, [other]: after } });
    next = at + before.length;
  }
  return [...sections, { shared: lines.slice(next) }];
}

/**
 * The sections after one variant's text was edited. A changed line stays in its section, so an edit
 * to shared lines holds for every variant. A new line next to the variant's own lines is its own,
 * unless it is a shared line that was moved there.
 */
export function editSections(
  sections: readonly Section[],
  variant: string,
  text: string,
): Section[] {
  const old = sections.flatMap((section, owner) =>
    linesIn(section, variant).map((line) => ({ line, owner })),
  );
  const result = sections.map((): string[] => []);
  let next = 0;
  const keepUpTo = (end: number): void =>
    old.slice(next, end).forEach(({ line, owner }) => result[owner].push(line));

  const hunks = hunksOf(
    old.map(({ line }) => line),
    linesOf(text),
  );
  const moved = new Set(
    hunks.flatMap(({ at, before }) =>
      before.filter((_, i) => "shared" in sections[old[at + i].owner]),
    ),
  );
  for (const { at, before, after } of hunks) {
    keepUpTo(at);
    next = at + before.length;
    const [from, to] = before.length > 0 ? [at, next - 1] : [at - 1, at];
    const [first, last] = [old[from]?.owner ?? 0, old[to]?.owner ?? sections.length - 1];
    const own = sections.findIndex(
      (section, index) => index >= first && index <= last && "own" in section,
    );
    const shared = [first, last].find((index) => "shared" in sections[index]);
    const isMove = after.every((line) => moved.has(line));
    const home = (isMove ? shared : undefined) ?? (own < 0 ? first : own);
    after.forEach((line, i) => {
      const isInPlace = before.length === after.length;
      result[isInPlace ? old[at + i].owner : home].push(line);
    });
  }
  keepUpTo(old.length);
  return sections.map((section, index) =>
    "shared" in section
      ? { shared: result[index] }
      : { own: { ...section.own, [variant]: result[index] } },
  );
}
