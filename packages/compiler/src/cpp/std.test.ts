import { expect, test } from "vitest";
import { Findings } from "../finding";
import type { External } from "../parse/syntax";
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
  expect(std(findings).tree.flatMap(bodiesIn).length).toBeGreaterThan(100);
  expect(findings.list()).toEqual([]);
});
