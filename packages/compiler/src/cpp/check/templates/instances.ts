// Makes classes and functions from templates, each once for its arguments.
import { wrap } from "../../../arithmetic/integers";
import { constant } from "../../../check/build";
import { namedType, parameterType } from "../../../check/declarations/declarators";
import { requireFixed } from "../../../check/declarations/varying";
import { integerConstant } from "../../../check/expressions/constants";
import { unevaluated } from "../../../check/expressions/expressions";
import type { FunctionSymbol, Typed } from "../../../check/tree";
import type { Span } from "../../../lex/source-text";
import type { Token } from "../../../lex/token";
import { MAX_INSTANCES, MAX_TEMPLATE_DEPTH } from "../../../limits";
import type { Initialiser, TypeName } from "../../../parse/syntax";
import { typeName } from "../../../program/type-name";
import type { Packs, TemplateArgument, TemplateParameter } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { newClass } from "../classes/classes";
import type {
  AliasTemplate,
  Callable,
  ClassInfo,
  ClassTemplate,
  Environment,
  Heading,
  Names,
  TemplateValue,
} from "../entities";
import { newCallable } from "../functions/functions";
import { argumentOf } from "../overloading/arguments";
import { converted } from "../overloading/conversions";
import { functionNamed } from "../overloading/function-values";
import { hasAuto, keyOf, unqualified, valueType } from "../types";
import { expanded } from "./packs";

/** A template that wraps its own argument doubles the length of its name at each level. */
const LONGEST_TAG = 200;

export function withValues(
  environment: Environment,
  parameters: readonly TemplateParameter[],
  values: readonly TemplateValue[],
  depth: number,
): Environment {
  const names: Names = new Map();
  for (const [i, { name, isPack }] of parameters.entries()) {
    if (isPack) names.set(name.text, { kind: "pack", items: values.slice(i) });
    else if (i < values.length) names.set(name.text, values[i]);
  }
  return { ...environment, blocks: [...environment.blocks, names], depth };
}

/** The written arguments, with their packs expanded. Null if one does not fit its parameter. */
export function templateValues(
  c: CppChecker,
  environment: Environment,
  parameters: readonly TemplateParameter[],
  written: readonly TemplateArgument[],
): TemplateValue[] | null {
  const values: (TemplateValue | null)[] = [];
  const add = (one: TemplateArgument): void => {
    const last = parameters.at(-1);
    const parameter = parameters.at(values.length) ?? (last?.isPack ? last : null);
    // The type of a value may be an earlier parameter.
    const earlier = values.filter((value) => value !== null);
    const declaring = parameter?.type
      ? c.in(withValues(environment, parameters, earlier, environment.depth))
      : c;
    values.push(parameter && templateValue(c, declaring, parameter, one));
  };
  for (const one of written) {
    const packs = packsOf(one);
    if (packs) expanded(c, packs, () => add(patternOf(one)));
    else add(one);
  }
  return values.every((value) => value !== null) ? values : null;
}

export function packsOf(written: TemplateArgument): Packs | undefined {
  return "packs" in written ? written.packs : undefined;
}

export function patternOf(written: TemplateArgument): TemplateArgument {
  return "pattern" in written ? written.pattern : written;
}

/** `declaring` is where the parameter was written. Null if the argument is of the wrong kind. */
function templateValue(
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
  if (!parameter.type) return null;
  const declared = parameterType(declaring, parameter.type);
  const type = hasAuto(declared) ? valueType(unevaluated(c, written).type) : declared;
  if (type.kind === "integer")
    return { kind: "enumerator", type, value: wrap(integerConstant(c, written), type) };
  if (type.kind !== "pointer" || type.target.kind !== "function" || type.member)
    throw c.findings.refuse("unsupported-template", written.span);
  return functionNamed(c, written, type.target);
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
    if (parameter.isPack) return [...values, ...given.slice(i).filter((one) => one !== undefined)];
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

const functionKeys = new WeakMap<FunctionSymbol, string>();
let functionCount = 0;

function keyOfValue(value: TemplateValue): string | bigint {
  if (value.kind !== "function") return value.kind === "type" ? keyOf(value.type) : value.value;
  const key = functionKeys.get(value.symbol) ?? `f${functionCount++}`;
  functionKeys.set(value.symbol, key);
  return key;
}

export function keyOfValues(values: readonly TemplateValue[]): string {
  return values.map(keyOfValue).join();
}

function shownValue(value: TemplateValue): string | bigint {
  if (value.kind === "function") return value.symbol.name;
  return value.kind === "type" ? typeName(value.type) : value.value;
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
  c.blame(name);
  const given = written && templateValues(c, environment, parameters, written);
  const values = given && withDefaults(c, environment, parameters, given);
  if (!values) throw c.findings.refuse("template-arguments", name, { name: name.text });
  return instanceOf(c, template, values, given.length, name);
}

/** A checker for what an alias or a variable template stands for. */
export function inAlias(
  c: CppChecker,
  { parameters, environment }: AliasTemplate,
  written: readonly TemplateArgument[] | null,
  name: Token,
): CppChecker {
  c.blame(name);
  const given = written && templateValues(c, environment, parameters, written);
  const values = given && withDefaults(c, environment, parameters, given);
  if (!values) throw c.findings.refuse("template-arguments", name, { name: name.text });
  return c.in(withValues(environment, parameters, values, requireDepth(c, name, 1)));
}

export function aliasedValue(
  c: CppChecker,
  written: TypeName,
  value: Initialiser,
  span: Span,
): Typed {
  const [declared, given] = [namedType(c, written), argumentOf(c, value)];
  const type = hasAuto(declared) && given.kind !== "braces" ? given.type : declared;
  const typed = converted(c, given, type);
  const number = c.constantNumber(typed);
  if (number === null) throw c.notConstant(typed);
  return constant(number, unqualified(type), span);
}

/** Its name shows only the first `shown` values. */
export function instanceOf(
  c: CppChecker,
  template: ClassTemplate,
  values: readonly TemplateValue[],
  shown: number,
  span: Span,
): ClassInfo {
  const key = keyOfValues(values);
  const known = template.instances.get(key);
  if (known) return known;
  const list = values.slice(0, shown).map(shownValue).join(", ");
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
  const { name, role, owner, fallbacks, isConst, access, isDeleted, forwardsTo } = pattern;
  const made = newCallable({
    name,
    span: pattern.span,
    symbol: { name: pattern.symbol.name, definition: null },
    role,
    owner,
    fallbacks,
    isConst,
    access,
    isDeleted,
    forwardsTo,
    heading: { ...heading, environment, generic: null },
    madeFrom: { pattern, values },
  });
  pattern.instances.set(key, made);
  return made;
}
