import { expect, test } from "vitest";
import { Findings } from "../finding";
import type { External } from "../parse/syntax";
import { ALL_LIBRARY_FILES, libraryFiles } from "./library/library";
import { std } from "./std";

function bodiesIn(node: External): unknown[] {
  if (node.kind === "template") return bodiesIn(node.item);
  if (node.kind === "function") return [node.body];
  const named = node.kind === "declaration" ? node.specifiers.named : null;
  const members = named?.kind === "class" ? named.members : null;
  return (members ?? []).flatMap((member) => bodiesIn(member.node));
}

// A compile parses only the bodies that it uses, and so would not notice a mistake in another.
test("every body in the library parses", () => {
  const findings = new Findings();
  expect(std(ALL_LIBRARY_FILES, findings).tree.flatMap(bodiesIn).length).toBeGreaterThan(100);
  expect(findings.list()).toEqual([]);
});

test("each name of the library brings in the files that declare it, and a plain program gets no more", () => {
  const findings = new Findings();
  const core = std(libraryFiles([]), findings).byName;
  const all = [...std(ALL_LIBRARY_FILES, findings).byName.keys()];
  // `int128` and its operators are reached only by gcc's own words, and `visit` only with a `variant`.
  const extra = all.filter(
    (name) => !core.has(name) && !/^(?:__|int128|operator|visit)/.test(name),
  );
  expect(extra).toEqual(expect.arrayContaining(["map", "list", "bitset", "mt19937", "chrono"]));
  const brought = new Map(extra.map((name) => [name, std(libraryFiles([name]), findings).byName]));
  expect(extra.filter((name) => !brought.get(name)?.has(name))).toEqual([]);
  expect(findings.list()).toEqual([]);
});
