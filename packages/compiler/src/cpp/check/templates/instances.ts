// Makes classes and functions from templates, each once for its arguments.
import { wrap } from "../../../arithmetic/integers";
import { namedType } from "../../../check/declarations/declarators";
import { requireFixed } from "../../../check/declarations/varying";
import { integerConstant } from "../../../check/expressions/constants";
import type { Span } from "../../../lex/source-text";
import type { Token } from "../../../lex/token";
import { MAX_INSTANCES, MAX_TEMPLATE_DEPTH } from "../../../limits";
import { typeName } from "../../../program/type-name";
import type { TemplateArgument, TemplateParameter } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { newClass } from "../classes/classes";
import {
  type Callable,
  type ClassInfo,
  type ClassTemplate,
  type Environment,
  type Heading,
  type TemplateValue,
} from "../entities";
import { newCallable } from "../functions/functions";
import { keyOf } from "../types";

/** A template that wraps its own argument doubles the length of its name at each level. */
const LONGEST_TAG = 200;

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
