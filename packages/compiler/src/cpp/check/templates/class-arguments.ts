// Works out a class template's arguments from what an object is made of: `vector rows(n, row)`.
import { join, type Span } from "../../../lex/source-text";
import type { Declaration, Expression, Initialiser, Specifiers } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { CppChecker } from "../checker";
import type { ClassTemplate } from "../entities";
import { parametersOf, signatureOf } from "../functions/signatures";
import { lookUp, lookUpQualified } from "../names";
import type { Argument, Given } from "../overloading/arguments";
import { resolve } from "../overloading/overloads";
import { classOf, unqualified } from "../types";
import { Deduction } from "./deduction";
import { instanceOf } from "./instances";

/** The template that the specifiers name without arguments, if they do. */
export function bareTemplate(c: CppChecker, { named }: Specifiers): ClassTemplate | null {
  if (named?.kind !== "qualified" || named.name.templateArguments) return null;
  const { qualifiers, name } = named.name;
  const meaning = qualifiers.length > 0 ? lookUpQualified(c, named.name) : lookUp(c, name.text);
  return meaning?.kind === "template" ? meaning : null;
}

/** `vector v(n, 0);` as `auto v = vector(n, 0);`. Any other declaration is left as it is. */
export function withDeducedClass(c: CppChecker, node: Declaration): Declaration {
  const { specifiers, declarators } = node;
  const { span } = specifiers;
  const isPlain = declarators.every(({ declarator }) => declarator.derivations.length === 0);
  if (specifiers.storage === "typedef" || !isPlain || !c.attempt(() => bareTemplate(c, specifiers)))
    return node;
  const target = {
    specifiers: { ...specifiers, storage: null },
    declarator: { name: null, span, derivations: [] },
  };
  const made = (written: Initialiser | null): Expression => {
    const isDirect = written?.kind === "list" || written?.kind === "parenthesised";
    const initialiser: Initialiser = isDirect
      ? written
      : { kind: "parenthesised", operands: written ? [written] : [], span };
    return { kind: "construction", target, initialiser, span: join(span, initialiser.span) };
  };
  return {
    ...node,
    specifiers: { ...specifiers, named: { kind: "auto", span } },
    declarators: declarators.map((item) => ({ ...item, initialiser: made(item.initialiser) })),
  };
}

export function deducedClass(
  c: CppChecker,
  template: ClassTemplate,
  given: Given,
  span: Span,
): CType {
  const items = "items" in given ? given.items : [given];
  const [first] = items;
  if (
    items.length === 1 &&
    first.kind !== "braces" &&
    classOf(first.type)?.instance?.template === template
  )
    return unqualified(first.type);
  const type =
    (given.kind === "braces" && byConstructors(c, template, [given], span)) ||
    (byGuides(c, template, items, span) ?? byConstructors(c, template, items, span));
  if (!type) throw c.findings.refuse("template-arguments", span, { name: template.name });
  return type;
}

/** A deduction guide is a function such as `__deduce_pair`, whose result is the class. */
function byGuides(
  c: CppChecker,
  { name, environment }: ClassTemplate,
  given: readonly Argument[],
  span: Span,
): CType | null {
  const guides = (environment.space?.names ?? environment.unit.file).get(`__deduce_${name}`);
  if (guides?.kind !== "overloads") return null;
  const chosen = resolve(
    c,
    guides.callables.map((callable) => ({ callable, object: null, given })),
    span,
  );
  return chosen && signatureOf(c, chosen.callable).result;
}

function byConstructors(
  c: CppChecker,
  template: ClassTemplate,
  given: readonly Argument[],
  span: Span,
): CType | null {
  const { name, node, environment, parameters } = template;
  const written = (node?.members ?? []).flatMap(({ node: member }) => {
    const items =
      member.kind === "function"
        ? [member]
        : member.kind === "declaration"
          ? member.declarators
          : [];
    return items.flatMap(({ declarator }) =>
      declarator.name.text === name ? [parametersOf(declarator)] : [],
    );
  });
  for (const list of written.length > 0 ? written : [[]]) {
    const isPacked = list.at(-1)?.packs !== undefined;
    const isCounted =
      given.length <= list.length && list.slice(given.length).every(({ fallback }) => fallback);
    if (!isCounted && !isPacked) continue;
    const deduction = new Deduction(c, environment, parameters);
    deduction.fromArguments(list, given);
    const values = deduction.complete;
    if (values) return instanceOf(c, template, values, deduction.values.length, span).type;
  }
  return null;
}
