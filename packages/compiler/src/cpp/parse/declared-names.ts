import type { External, Specifiers } from "../../parse/syntax";

/** The names that a declaration adds to its file. */
export function namesIn(node: External): string[] {
  if (node.kind === "template") return namesIn(node.item);
  if (node.kind === "namespace" && node.name) return [node.name.text];
  if (node.kind !== "declaration" && node.kind !== "function") return [];
  const declarators = node.kind === "function" ? [node] : node.declarators;
  const names = declarators.flatMap(({ declarator: { owner, name } }) => (owner ? [] : name.text));
  return [...names, ...namesDefinedBy(node.specifiers, declarators.length === 0)];
}

/** The classes whose members it defines. */
export function ownersIn(node: External): string[] {
  if (node.kind === "template") return ownersIn(node.item);
  if (node.kind !== "declaration" && node.kind !== "function") return [];
  const declarators = node.kind === "function" ? [node] : node.declarators;
  return declarators.flatMap(({ declarator }) => declarator.owner?.[0].name.text ?? []);
}

function namesDefinedBy({ named }: Specifiers, isAlone: boolean): string[] {
  if (named?.kind === "class")
    return named.tag && (named.members || isAlone) ? [named.tag.text] : [];
  if (named?.kind !== "enumeration") return [];
  const names = named.isScoped ? [] : named.enumerators.map(({ name }) => name.text);
  return named.tag ? [named.tag.text, ...names] : names;
}
