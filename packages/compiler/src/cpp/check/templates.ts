// Makes classes and functions from templates, each once for its arguments.
import { wrap } from "../../arithmetic/integers";
import { integerConstant } from "../../check/constants";
import { namedType } from "../../check/declarators";
import { requireFixed } from "../../check/varying";
import type { Span } from "../../lex/source-text";
import type { Token } from "../../lex/token";
import { MAX_INSTANCES, MAX_TEMPLATE_DEPTH } from "../../limits";
import { typeName } from "../../program/type-name";
import type {
  ClassSpecifier,
  Template,
  TemplateArgument,
  TemplateParameter,
} from "../parse/syntax";
import type { CppChecker } from "./checker";
import { newClass } from "./classes";
import { declareVariables, isFunctionDeclaration } from "./declarations";
import {
  inside,
  type Callable,
  type ClassInfo,
  type ClassTemplate,
  type Environment,
  type Heading,
  type TemplateValue,
} from "./entities";
import { declareFunctions, newCallable } from "./functions";
import { declareName, lookUp, templateOf } from "./names";
import { keyOf } from "./types";

/** A template that wraps its own argument doubles the length of its name at each level. */
const LONGEST_TAG = 200;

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

export function withValues(
  environment: Environment,
  parameters: readonly TemplateParameter[],
  values: readonly TemplateValue[],
  depth: number,
): Environment {
  const names = new Map(
    parameters.slice(0, values.length).map(({ name }, i) => [name.text, values[i]]),
  );
  return { ...environment, blocks: [...environment.blocks, names], depth };
}

/** `declaring` is where the parameter was written. Null if the argument is of the wrong kind. */
export function templateValue(
  c: CppChecker,
  declaring: CppChecker,
  parameter: TemplateParameter,
  written: TemplateArgument,
): TemplateValue | null {
  if ("specifiers" in written) {
    const type = namedType(c, written);
    requireFixed(c, type, written.specifiers.span);
    return parameter.type ? null : { kind: "type", type };
  }
  const type = parameter.type && namedType(declaring, parameter.type);
  return type?.kind === "integer"
    ? { kind: "enumerator", type, value: wrap(integerConstant(c, written), type) }
    : null;
}

/** Fills the gaps with the parameters' defaults. Null if one has none. */
export function withDefaults(
  c: CppChecker,
  environment: Environment,
  parameters: readonly TemplateParameter[],
  given: readonly (TemplateValue | undefined)[],
): TemplateValue[] | null {
  const values: TemplateValue[] = [];
  for (const [i, parameter] of parameters.entries()) {
    let value: TemplateValue | null | undefined = given[i];
    if (!value && parameter.fallback) {
      const declaring = c.in(withValues(environment, parameters, values, c.environment.depth + 1));
      requireDepth(declaring, parameter.name, 0);
      value = templateValue(declaring, declaring, parameter, parameter.fallback);
    }
    if (!value) return null;
    values.push(value);
  }
  return values;
}

export function keyOfValues(values: readonly TemplateValue[]): string {
  return values.map((value) => (value.kind === "type" ? keyOf(value.type) : value.value)).join();
}

function requireDepth(c: CppChecker, span: Span, deeper: number): number {
  const depth = c.environment.depth + deeper;
  if (depth <= MAX_TEMPLATE_DEPTH) return depth;
  throw c.findings.fatal("templates-too-deep", span, { limit: MAX_TEMPLATE_DEPTH });
}

/** Counts a new instance, and gives its depth. */
function admit(c: CppChecker, span: Span): number {
  if (++c.shared.instanceCount > MAX_INSTANCES)
    throw c.findings.fatal("too-many-instances", span, { limit: MAX_INSTANCES });
  return requireDepth(c, span, 1);
}

export function instantiateClass(
  c: CppChecker,
  template: ClassTemplate,
  written: readonly TemplateArgument[] | null,
  name: Token,
): ClassInfo {
  const { parameters, environment } = template;
  const declaring = c.in(environment);
  c.blame(name);
  const given = (written ?? []).flatMap(
    (one, i) => (parameters[i] && templateValue(c, declaring, parameters[i], one)) || [],
  );
  const values =
    given.length === written?.length && withDefaults(c, environment, parameters, given);
  if (!values) throw c.findings.refuse("template-arguments", name, { name: name.text });
  return instanceOf(c, template, values, given.length, name);
}

/** Its name shows only the first `shown` values. */
function instanceOf(
  c: CppChecker,
  template: ClassTemplate,
  values: readonly TemplateValue[],
  shown: number,
  span: Span,
): ClassInfo {
  const key = keyOfValues(values);
  const known = template.instances.get(key);
  if (known) return known;
  const list = values
    .slice(0, shown)
    .map((value) => (value.kind === "type" ? typeName(value.type) : value.value))
    .join(", ");
  const tag = `${template.name}<${list.length > LONGEST_TAG ? "…" : list}>`;
  const environment = withValues(template.environment, template.parameters, values, admit(c, span));
  const info = newClass(template.name, tag, template.node?.isUnion ?? false, environment, {
    template,
    values,
  });
  template.instances.set(key, info);
  return info;
}

export function instantiateFunction(
  c: CppChecker,
  pattern: Callable,
  heading: Heading,
  values: readonly TemplateValue[],
  span: Span,
): Callable {
  const key = keyOfValues(values);
  const known = pattern.instances.get(key);
  if (known) return known;
  const environment = withValues(
    heading.environment,
    heading.generic ?? [],
    values,
    admit(c, span),
  );
  const { name, role, owner, fallbacks, isConst, isPrivate, isDeleted } = pattern;
  const made = newCallable({
    name,
    span: pattern.span,
    role,
    owner,
    fallbacks,
    isConst,
    isPrivate,
    isDeleted,
    heading: { ...heading, environment, generic: null },
    madeFrom: { pattern, values },
  });
  pattern.instances.set(key, made);
  return made;
}
