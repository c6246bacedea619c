// Classes and functions that stand in for a template, for some of its arguments.
import type { FunctionDefinition } from "../../../parse/syntax";
import type {
  ClassSpecifier,
  QualifiedName,
  Template,
  TemplateParameter,
} from "../../parse/syntax";
import type { CppChecker } from "../checker";
import {
  inside,
  type ClassInfo,
  type ClassTemplate,
  type Heading,
  type Specialisation,
  type TemplateValue,
} from "../entities";
import { define, findMethod } from "../functions/functions";
import { typeOfHeading } from "../functions/signatures";
import { lookUp, lookUpQualified, ownerOf, templateOf } from "../names";
import { withSignature } from "../overloading/function-values";
import { Deduction } from "./deduction";
import { keyOfValues, templateValues, withDefaults, withValues } from "./instances";
import { shapeOf, specificityOf } from "./shapes";
import { outsideEnvironment, ownersOf } from "./templates";

export function specialiseClass(
  c: CppChecker,
  node: ClassSpecifier,
  name: QualifiedName,
  parameters: readonly TemplateParameter[],
): void {
  const template = templateOf(lookUpQualified(c, name));
  if (!template) throw c.findings.refuse("template-arguments", name.span, { name: name.name.text });
  const written = name.templateArguments ?? [];
  template.specialisations.push({ parameters, written, environment: c.here, node });
}

/** The values of its own parameters, if the specialisation is for these values. */
function fitting(
  c: CppChecker,
  template: ClassTemplate,
  { parameters, written, environment }: Specialisation,
  values: readonly TemplateValue[],
): TemplateValue[] | null {
  const deduction = new Deduction(c, environment, parameters);
  deduction.fromValues(written, values);
  const own = deduction.complete;
  if (!own) return null;
  // Deduction passes over what does not fit, so the arguments are made again and compared.
  const declaring = c.in(withValues(environment, parameters, own, environment.depth));
  const given = templateValues(declaring, template.environment, template.parameters, written);
  const made = given && withDefaults(c, template.environment, template.parameters, given);
  return made && keyOfValues(made) === keyOfValues(values) ? own : null;
}

/** Chooses what an instance is made from, and gives it that one's environment. */
export function definitionOf(c: CppChecker, info: ClassInfo): ClassSpecifier | null {
  const { instance } = info;
  if (!instance) return nestedDefinition(info);
  const { template } = instance;
  const best = template.specialisations
    .flatMap((by) => {
      const values = fitting(c, template, by, instance.values);
      const rank =
        by.parameters.length > 0 ? specificityOf(by.written, by.parameters) : Number.MAX_VALUE;
      return values ? { by, values, rank } : [];
    })
    .sort((one, other) => other.rank - one.rank)
    .at(0);
  if (!best) return template.node;
  const { by, values } = (instance.specialised = best);
  info.environment = withValues(by.environment, by.parameters, values, info.environment.depth);
  return by.node;
}

/** Of a class template's nested class that is defined after it. */
function nestedDefinition(info: ClassInfo): ClassSpecifier | null {
  const { owner } = info.environment;
  for (const outside of instanceAround(owner)?.template.outside ?? []) {
    const { named } = outside.node.item.specifiers;
    if (!owner || named?.kind !== "class" || named.qualified?.name.text !== info.name) continue;
    info.environment = outsideEnvironment(owner, outside);
    return named;
  }
  return null;
}

/** The class, or the nearest around it, that was made from a template. */
export function instanceAround(info: ClassInfo | null): ClassInfo["instance"] {
  return info && (info.instance ?? instanceAround(info.environment.owner));
}

/** Whether a member outside its class is for the template or specialisation that made this one. */
export function isDefinedFor(info: ClassInfo, node: Template): boolean {
  const { parameters } = node;
  const instance = instanceAround(info);
  const written = ownersOf(node).find((one) => one.templateArguments)?.templateArguments ?? [];
  const shape = shapeOf(written, parameters);
  const isMeant = (one: Specialisation): boolean => shapeOf(one.written, one.parameters) === shape;
  const by = instance?.specialised?.by;
  return by ? isMeant(by) : !instance?.template.specialisations.some(isMeant);
}

/** `template <>` before a function, or before a member of one instance. */
export function specialiseFunction(c: CppChecker, node: FunctionDefinition): void {
  const { specifiers, declarator } = node;
  const { name } = declarator;
  const owner = ownerOf(c, declarator);
  const environment = owner ? inside(owner, c.environment.unit) : c.here;
  const heading: Heading = { specifiers, declarator, environment, generic: null };
  const meaning = owner ? owner.names.get(name.text) : lookUp(c, name.text);
  const patterns =
    meaning?.kind === "overloads" ? meaning.callables.filter((one) => one.heading?.generic) : [];
  const written = declarator.templateArguments ?? [];
  const callable =
    withSignature(c, patterns, written, typeOfHeading(c, heading), name).at(0) ??
    (owner && findMethod(c, owner, heading, declarator));
  if (!callable) throw c.findings.refuse("template-arguments", name, { name: name.text });
  if (callable.isChecked) return;
  callable.body = null;
  define(c, callable, node, heading);
}
