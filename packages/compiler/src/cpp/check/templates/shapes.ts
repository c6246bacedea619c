// What a template says of its parameters as text, for telling templates apart and ranking them.
import type { Derivation } from "../../../parse/syntax";
import type { TemplateArgument, TemplateParameter } from "../../parse/syntax";

/** The template's own parameters are numbered, so two declarations of one template are equal. */
export function shapeOf(
  written: readonly TemplateArgument[],
  generic: readonly TemplateParameter[],
): string {
  const word = (text: string): string => {
    const index = generic.findIndex(({ name }) => name.text === text);
    return index < 0 ? text : `$${index}`;
  };
  const sign = (derivation: Derivation): string => {
    if (derivation.kind === "function" && derivation.isConst) return "const *";
    if (derivation.kind === "pointer" && derivation.owner) return "::*";
    if (derivation.kind !== "reference") return "*";
    return derivation.isRvalue ? "&&" : "&";
  };
  const spelt = (node: TemplateArgument): string => {
    if (!("specifiers" in node)) return node.kind === "name" ? word(node.name) : "n";
    const { words, named, isConst } = node.specifiers;
    const name =
      named?.kind === "qualified"
        ? word(named.name.name.text) +
          (named.name.templateArguments?.map((one) => `<${spelt(one)}>`).join("") ?? "")
        : named?.kind;
    const signs = node.declarator.derivations.map(sign).join("");
    return `${isConst ? "const " : ""}${name ?? words.join(" ")}${signs}${node.packs ? "…" : ""}`;
  };
  const kinds = generic.map(({ type }) => (type ? "v" : "t")).join("");
  return `${kinds}:${written.map(spelt).join()}`;
}

/** Of two templates that both fit, the one that says more about its parameters wins. */
export function specificityOf(
  written: readonly TemplateArgument[],
  generic: readonly TemplateParameter[],
): number {
  const shape = shapeOf(written, generic);
  const count = (pattern: RegExp): number =>
    shape.replaceAll("const ", "").match(pattern)?.length ?? 0;
  const constants = shape.split("const ").length - 1;
  return (
    count(/[*<]|[:,<][^$]/g) -
    count(/…/g) / 2 -
    generic.length / 100 +
    (constants - count(/&&/g)) / 1000
  );
}
