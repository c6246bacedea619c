// Works out a function template's arguments, and `auto`, from the types of what is given.
import { SIZE } from "../../../arithmetic/integers";
import { isNumber } from "../../../arithmetic/scalars";
import type { Typed } from "../../../check/tree";
import { constOf, isReference, referenceTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { Derivation, Specifiers, TypeName } from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { TemplateArgument, TemplateParameter } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { Callable, Environment, Heading, TemplateValue } from "../entities";
import { pointedTo } from "../expressions/member-pointers";
import { parametersOf } from "../functions/signatures";
import { lookUp } from "../names";
import { isRvalue } from "../objects/moves";
import type { Argument } from "../overloading/arguments";
import { classOf, EXACT_AUTO, unqualified, valueType } from "../types";
import {
  instantiateFunction,
  keyOfValues,
  packsOf,
  patternOf,
  templateValues,
  withDefaults,
} from "./instances";

/** The declared type with its `auto` filled in. */
export function deduceAuto(c: CppChecker, declared: CType, given: Typed): CType {
  const fill = (pattern: CType, type: CType): CType => {
    if (pattern.kind !== "pointer") return pattern.isConst ? constOf(type) : type;
    if (type.kind !== "pointer") throw c.findings.refuse("cannot-deduce", given.span);
    return { ...pattern, target: fill(pattern.target, type.target) };
  };
  if (declared === EXACT_AUTO) {
    const isReferent = given.kind === "pointee" && isReference(given.pointer.type);
    if (isReferent) return given.pointer.type;
    const isStored =
      given.kind === "pointee" &&
      given.pointer.type.kind === "pointer" &&
      given.pointer.type.implicit;
    const isObject = (given.kind === "pointee" || given.kind === "element") && !isStored;
    return isObject ? referenceTo(given.type) : given.type;
  }
  if (!isReference(declared)) return fill(declared, valueType(given.type));
  return referenceTo(fill(declared.target, given.type), declared.isRvalue && isRvalue(c, given));
}

export class Deduction {
  readonly values: (TemplateValue | undefined)[];
  hasConflict = false;
  /** Which item of a pack is being worked out. */
  private item = 0;

  /** `environment` is where the template was written. */
  constructor(
    private readonly c: CppChecker,
    private readonly environment: Environment,
    private readonly generic: readonly TemplateParameter[],
    private readonly explicit: readonly TemplateValue[] = [],
  ) {
    this.values = [...explicit];
  }

  /** Null if the values conflict, or one is missing. */
  get complete(): TemplateValue[] | null {
    return this.hasConflict
      ? null
      : withDefaults(this.c, this.environment, this.generic, this.values);
  }

  fromArguments(parameters: readonly TypeName[], given: readonly Argument[]): void {
    this.pairwise(parameters, given, (parameter, one) => this.fromArgument(parameter, one));
  }

  fromValues(written: readonly TemplateArgument[], values: readonly TemplateValue[]): void {
    this.pairwise(written, values, (one, value) => this.fromValue(patternOf(one), value));
  }

  /** A pack among the patterns takes all the items that are left. */
  private pairwise<Pattern extends TemplateArgument, Item>(
    patterns: readonly Pattern[],
    items: readonly Item[],
    learn: (pattern: Pattern, item: Item) => void,
  ): void {
    const pack = patterns.findIndex(packsOf);
    const { item: outer } = this;
    items.forEach((item, i) => {
      const isPacked = pack >= 0 && i >= pack;
      this.item = isPacked ? i - pack : outer;
      const pattern = patterns.at(isPacked ? pack : i);
      if (pattern) learn(pattern, item);
    });
    this.item = outer;
  }

  private fromArgument(
    { specifiers, declarator: { derivations } }: TypeName,
    given: Argument,
  ): void {
    if (given.kind !== "braces" && given.type.kind === "void") return;
    const outermost = derivations.at(-1);
    const inner = derivations.slice(0, -1);
    if (given.kind === "braces") {
      const name = specifiers.named?.kind === "qualified" ? specifiers.named.name : null;
      const item = name?.name.text === "initializer_list" && name.templateArguments?.[0];
      if (item && "specifiers" in item) for (const one of given.items) this.fromArgument(item, one);
    } else if (outermost?.kind === "reference") {
      // A bare `T &&` takes an lvalue too, by making `T` a reference.
      const isBare = inner.length === 0 && !specifiers.isConst && this.indexOf(specifiers) >= 0;
      const isForwarded = outermost.isRvalue && isBare && !isRvalue(this.c, given);
      this.fromType(specifiers, inner, isForwarded ? referenceTo(given.type) : given.type);
    } else if (outermost?.kind === "array")
      this.fromType(
        specifiers,
        [...inner, { kind: "pointer", isConst: false }],
        valueType(given.type),
      );
    else this.fromType(specifiers, derivations, valueType(given.type));
  }

  /** What does not fit teaches nothing, and is left for the conversions to refuse. */
  private fromType(specifiers: Specifiers, derivations: readonly Derivation[], type: CType): void {
    const outermost = derivations.at(-1);
    const inner = derivations.slice(0, -1);
    if (!outermost) return this.fromName(specifiers, specifiers.isConst ? unqualified(type) : type);
    if (outermost.kind === "array" && type.kind === "array") {
      if (outermost.length && type.length !== null)
        this.fromValue(outermost.length, {
          kind: "enumerator",
          type: SIZE,
          value: BigInt(type.length),
        });
      this.fromType(specifiers, inner, type.element);
    } else if (outermost.kind === "function" && type.kind === "function") {
      this.fromType(specifiers, inner, type.result);
      this.fromValues(
        outermost.parameters ?? [],
        (type.parameters ?? []).map((parameter) => ({ kind: "type", type: parameter })),
      );
    } else if (outermost.kind === "pointer" && (outermost.owner || pointedTo(type))) {
      const member = pointedTo(type);
      if (!outermost.owner || !member) return;
      this.fromName(outermost.owner, member.owner);
      this.fromType(specifiers, inner, member.type);
    } else if (type.kind === "pointer" && outermost.kind === (type.implicit ?? "pointer"))
      this.fromType(specifiers, inner, type.target);
  }

  /** Which of the template's parameters the specifiers name. -1 if none. */
  private indexOf({ named }: Specifiers): number {
    if (named?.kind !== "qualified" || named.name.qualifiers.length > 0) return -1;
    return this.generic.findIndex(({ name }) => name.text === named.name.name.text);
  }

  private fromName(specifiers: Specifiers, type: CType): void {
    if (specifiers.named?.kind !== "qualified") return;
    const { name, templateArguments, qualifiers } = specifiers.named.name;
    if (this.indexOf(specifiers) >= 0) return this.bind(name.text, { kind: "type", type });
    if (!templateArguments || qualifiers.some((one) => one.templateArguments)) return;
    const values = this.instanceValues(name.text, type) ?? this.aliasValues(name.text, type);
    if (values) this.fromValues(templateArguments, values);
  }

  /** The arguments that made the class, or one of its bases, from the template of this name. */
  private instanceValues(name: string, type: CType): readonly TemplateValue[] | undefined {
    const info = classOf(type);
    if (info?.instance?.template.name === name) return info.instance.values;
    for (const { member, isBase } of info?.parts ?? []) {
      const values = isBase ? this.instanceValues(name, member.type) : undefined;
      if (values) return values;
    }
    return undefined;
  }

  private aliasValues(name: string, type: CType): TemplateValue[] | null {
    const { c, environment } = this;
    // The library's own names are not declared merely to learn that they are no alias.
    if (environment.unit.file === c.shared.library) return null;
    const alias = lookUp(c.in(environment), name);
    if (alias?.kind !== "alias") return null;
    const inner = new Deduction(c, alias.environment, alias.parameters);
    inner.fromValue(alias.written, { kind: "type", type });
    return inner.complete;
  }

  private fromValue(written: TemplateArgument, value: TemplateValue): void {
    if ("specifiers" in written)
      this.fromType(written.specifiers, written.declarator.derivations, value.type);
    else if (written.kind === "name") this.bind(written.name, value);
  }

  private bind(name: string, value: TemplateValue): void {
    const position = this.generic.findIndex((parameter) => parameter.name.text === name);
    if (position < 0) return;
    const parameter = this.generic[position];
    const index = parameter.isPack ? position + this.item : position;
    if (index < this.explicit.length) return;
    const earlier = this.values[index];
    // So that `vector<int>(3, 5)` is three fives, and not a range.
    const wantsIterator = name.endsWith("Iterator") && parameter.name.source.isSystem;
    this.hasConflict ||=
      (wantsIterator && isNumber(value.type)) ||
      keyOfValues([earlier ?? value]) !== keyOfValues([value]);
    this.values[index] = value;
  }
}

/** The function that the template makes for these arguments. Null if it makes none. */
export function deduced(
  c: CppChecker,
  pattern: Callable,
  heading: Heading,
  written: readonly TemplateArgument[],
  given: readonly Argument[],
  span: Span,
): Callable | null {
  const generic = heading.generic ?? [];
  const explicit = templateValues(c, heading.environment, generic, written);
  if (!explicit) return null;
  const deduction = new Deduction(c, heading.environment, generic, explicit);
  deduction.fromArguments(parametersOf(heading.declarator), given);
  const values = deduction.complete;
  return values && instantiateFunction(c, pattern, heading, values, span);
}
