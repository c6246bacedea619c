// Declares templates, and the members that are defined after their class.
import type { Token } from "../../../lex/token";
import type { Declaration } from "../../../parse/syntax";
import type {
  Access,
  ClassSpecifier,
  NamePart,
  Template,
  TemplateParameter,
} from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { declareVariables, isFunctionDeclaration } from "../declarations";
import { inside, type ClassInfo, type ClassTemplate, type Environment } from "../entities";
import { declareFunctions } from "../functions/functions";
import { declareName, lookUpQualified, templateOf } from "../names";
import { withValues } from "./instances";
import {
  instanceAround,
  isDefinedFor,
  specialiseClass,
  specialiseFunction,
} from "./specialisations";

export function declareTemplate(c: CppChecker, node: Template, access: Access): void {
  const { item, parameters } = node;
  const { named } = item.specifiers;
  const declarator =
    item.kind === "function" ? item.declarator : item.declarators.at(0)?.declarator;
  const qualified = named?.kind === "class" ? named.qualified : undefined;
  const path = ownersOf(node);
  const owner = path.find(({ templateArguments }) => templateArguments);
  const qualifiers = owner ? path.slice(0, path.indexOf(owner)) : [];
  const template =
    owner &&
    templateOf(lookUpQualified(c, { ...owner, qualifiers, isGlobal: false, span: owner.name }));
  if (parameters.length === 0 && declarator) {
    if (item.kind === "function") specialiseFunction(c, item);
    else if (!isFunctionDeclaration(item)) declareVariables(c, item);
  } else if (template && !item.specifiers.isFriend) {
    const outside = { node, unit: c.environment.unit };
    template.outside.push(outside);
    for (const info of template.instances.values())
      if (info.isOpened) defineOutsideData(c, info, outside);
  } else if (qualified?.templateArguments && named?.kind === "class")
    specialiseClass(c, named, qualified, parameters);
  else if (!declarator && named?.kind === "class" && named.tag)
    declareClassTemplate(c, named, named.tag, parameters);
  else if (item.kind === "function" || isFunctionDeclaration(item))
    declareFunctions(c, item, access, parameters);
  else declareAlias(c, item, parameters);
}

/** An alias template, or a variable template that is a constant. */
function declareAlias(
  c: CppChecker,
  { specifiers, declarators, span }: Declaration,
  parameters: readonly TemplateParameter[],
): void {
  const item = declarators.at(0);
  const isAlias = specifiers.storage === "typedef" || (specifiers.isConst && item?.initialiser);
  if (!item || !isAlias || item.declarator.templateArguments)
    throw c.findings.refuse("unsupported-template", span);
  const { declarator, initialiser: value } = item;
  const written = { specifiers: { ...specifiers, storage: null }, declarator };
  declareName(c, declarator.name, {
    kind: "alias",
    parameters,
    environment: c.here,
    written,
    value,
  });
}

function declareClassTemplate(
  c: CppChecker,
  node: ClassSpecifier,
  tag: Token,
  parameters: readonly TemplateParameter[],
): void {
  const name = tag.text;
  const here = c.scope.findHere(name);
  const key = tag.source.isSystem ? null : c.sharedName(name);
  const environment = c.here;
  const template: ClassTemplate = (here?.kind === "template" && here) ||
    (key !== null && c.shared.templates.get(key)) || {
      kind: "template",
      name,
      parameters,
      environment,
      node: null,
      instances: new Map(),
      specialisations: [],
      outside: [],
    };
  if (key !== null) c.shared.templates.set(key, template);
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
    if (info.isOpened) continue;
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
  const instance = instanceAround(info);
  const environment = inside(info, unit);
  return withValues(
    environment,
    node.parameters,
    (instance?.specialised ?? instance)?.values ?? [],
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
  if (
    item.kind === "declaration" &&
    item.declarators.length > 0 &&
    !isFunctionDeclaration(item) &&
    isDefinedFor(info, outside.node)
  )
    declareVariables(c.in(outsideEnvironment(info, outside)), item);
}

/** What stands before the name of a member, or of a nested class, that is defined outside its class. */
export function ownersOf({ item }: Template): readonly NamePart[] {
  const { named } = item.specifiers;
  const { declarator } = (item.kind === "function" ? item : item.declarators.at(0)) ?? {};
  return (
    (declarator ? declarator.owner : named?.kind === "class" && named.qualified?.qualifiers) || []
  );
}
