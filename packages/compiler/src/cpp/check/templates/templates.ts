// Declares templates, and the members that are defined after their class.
import type { Token } from "../../../lex/token";
import type { ClassSpecifier, Template, TemplateParameter } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { declareVariables, isFunctionDeclaration } from "../declarations";
import { inside, type ClassInfo, type ClassTemplate, type Environment } from "../entities";
import { declareFunctions } from "../functions/functions";
import { declareName, lookUp, templateOf } from "../names";
import { withValues } from "./instances";

export function declareTemplate(c: CppChecker, node: Template, isPrivate: boolean): void {
  const { item, parameters } = node;
  const { named } = item.specifiers;
  const declarator =
    item.kind === "function" ? item.declarator : item.declarators.at(0)?.declarator;
  const owner = declarator?.owner?.find(({ templateArguments }) => templateArguments);
  const template = owner && templateOf(lookUp(c, owner.name.text));
  if (template && !item.specifiers.isFriend) {
    const outside = { node, unit: c.environment.unit };
    template.outside.push(outside);
    for (const info of template.instances.values())
      if (info.isOpened) defineOutsideData(c, info, outside);
  } else if (!declarator && named?.kind === "class" && named.tag)
    declareClassTemplate(c, named, named.tag, parameters);
  else if (item.kind === "function" || isFunctionDeclaration(item))
    declareFunctions(c, item, isPrivate, parameters);
  else throw c.findings.refuse("unsupported-template", node.span);
}

function declareClassTemplate(
  c: CppChecker,
  node: ClassSpecifier,
  tag: Token,
  parameters: readonly TemplateParameter[],
): void {
  const name = tag.text;
  const here = c.scope.findHere(name);
  const isShared = c.scope.enclosing.length === 0 && !tag.source.isSystem;
  const environment = c.here;
  const template: ClassTemplate = (here?.kind === "template" && here) ||
    (isShared && c.shared.templates.get(name)) || {
      kind: "template",
      name,
      parameters,
      environment,
      node: null,
      instances: new Map(),
      outside: [],
    };
  if (isShared) c.shared.templates.set(name, template);
  if (template !== here) declareName(c, tag, template);
  if (!node.members) return;
  if (template.node) {
    if (template.environment.unit === c.unit)
      throw c.findings.refuse("redefinition", tag, { name });
    return;
  }
  template.parameters = parameters.map((one, i) => ({
    ...one,
    fallback: one.fallback ?? template.parameters.at(i)?.fallback ?? null,
  }));
  Object.assign(template, { node, environment });
  for (const info of template.instances.values()) {
    info.environment = withValues(
      environment,
      parameters,
      info.instance?.values ?? [],
      info.environment.depth,
    );
  }
}

/** The environment of a class template's member that is defined after the class. */
export function outsideEnvironment(
  info: ClassInfo,
  { node, unit }: ClassTemplate["outside"][number],
): Environment {
  let around: ClassInfo | null = info;
  while (around && !around.instance) around = around.environment.owner;
  const environment = inside(info, unit);
  return withValues(
    environment,
    node.parameters,
    around?.instance?.values ?? [],
    environment.depth,
  );
}

/** Defines a static member of the class, if that is what stands outside. */
export function defineOutsideData(
  c: CppChecker,
  info: ClassInfo,
  outside: ClassTemplate["outside"][number],
): void {
  const { item } = outside.node;
  if (item.kind === "declaration" && !isFunctionDeclaration(item))
    declareVariables(c.in(outsideEnvironment(info, outside)), item);
}
