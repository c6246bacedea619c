// Works out a function template's arguments, and `auto`, from the types of what is given.
import { SIZE } from "../../../arithmetic/integers";
import { isNumber } from "../../../arithmetic/scalars";
import type { Typed } from "../../../check/tree";
import { constOf, isReference, referenceTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type {
  Declarator,
  Derivation,
  Expression,
  Specifiers,
  TypeName,
} from "../../../parse/syntax";
import type { CType } from "../../../program/types";
import type { TemplateArgument, TemplateParameter } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import type { Callable, Heading, TemplateValue } from "../entities";
import { parametersOf } from "../functions/signatures";
import type { Argument } from "../overloading/arguments";
import { classOf, unqualified, valueType } from "../types";
import { instantiateFunction, keyOfValues, templateValue, withDefaults } from "./instances";

/** The declared type with its `auto` filled in. */
export function deduceAuto(c: CppChecker, declared: CType, given: Typed): CType {
  const fill = (pattern: CType, type: CType): CType => {
    if (pattern.kind !== "pointer") return pattern.isConst ? constOf(type) : type;
    if (type.kind !== "pointer") throw c.findings.refuse("cannot-deduce", given.span);
    return { ...pattern, target: fill(pattern.target, type.target) };
  };
  return isReference(declared)
    ? referenceTo(fill(declared.target, given.type))
    : fill(declared, valueType(given.type));
}

class Deduction {
  readonly values: (TemplateValue | undefined)[];
  hasConflict = false;

  constructor(
    private readonly generic: readonly TemplateParameter[],
    private readonly explicit: readonly TemplateValue[],
  ) {
    this.values = [...explicit];
  }

  fromArgument({ specifiers, declarator: { derivations } }: TypeName, given: Argument): void {
    if (given.kind !== "braces" && given.type.kind === "void") return;
    const outermost = derivations.at(-1);
    const inner = derivations.slice(0, -1);
    if (given.kind === "braces") {
      const name = specifiers.named?.kind === "qualified" ? specifiers.named.name : null;
      const item = name?.name.text === "initializer_list" && name.templateArguments?.[0];
      if (item && "specifiers" in item) for (const one of given.items) this.fromArgument(item, one);
    } else if (outermost?.kind === "reference") this.fromType(specifiers, inner, given.type);
    else if (outermost?.kind === "array")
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
      type.parameters?.forEach((parameter, i) =>
        this.fromValue(outermost.parameters?.[i], { kind: "type", type: parameter }),
      );
    } else if (type.kind === "pointer" && outermost.kind === (type.implicit ?? "pointer"))
      this.fromType(specifiers, inner, type.target);
  }

  private fromName({ named }: Specifiers, type: CType): void {
    if (
      named?.kind !== "qualified" ||
      named.name.qualifiers.some(({ name }) => name.text !== "std")
    )
      return;
    const { name, templateArguments } = named.name;
    const instance = classOf(type)?.instance;
    if (!templateArguments) this.bind(name.text, { kind: "type", type });
    else if (instance?.template.name === name.text)
      instance.values.forEach((value, i) => this.fromValue(templateArguments.at(i), value));
  }

  private fromValue(written: TypeName | Expression | undefined, value: TemplateValue): void {
    if (!written) return;
    if ("specifiers" in written)
      this.fromType(written.specifiers, written.declarator.derivations, value.type);
    else if (written.kind === "name") this.bind(written.name, value);
  }

  private bind(name: string, value: TemplateValue): void {
    const index = this.generic.findIndex((parameter) => parameter.name.text === name);
    if (index < this.explicit.length) return;
    const earlier = this.values[index];
    // So that `vector<int>(3, 5)` is three fives, and not a range.
    const wantsIterator = name.endsWith("Iterator") && this.generic[index].name.source.isSystem;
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
  const explicit = written.flatMap(
    (one, i) => (generic[i] && templateValue(c, c.in(heading.environment), generic[i], one)) || [],
  );
  if (explicit.length < written.length) return null;
  const deduction = new Deduction(generic, explicit);
  parametersOf(heading.declarator)
    .slice(0, given.length)
    .forEach((parameter, i) => deduction.fromArgument(parameter, given[i]));
  const values =
    !deduction.hasConflict && withDefaults(c, heading.environment, generic, deduction.values);
  return values ? instantiateFunction(c, pattern, heading, values, span) : null;
}

/** The parameters as text, with the template's own numbered: equal for two declarations of one template. */
export function shapeOf(declarator: Declarator, generic: readonly TemplateParameter[]): string {
  const word = (text: string): string => {
    const index = generic.findIndex(({ name }) => name.text === text);
    return index < 0 ? text : `$${index}`;
  };
  const spelt = (node: TemplateArgument): string => {
    if (!("specifiers" in node)) return node.kind === "name" ? word(node.name) : "n";
    const { words, named, isConst } = node.specifiers;
    const name =
      named?.kind === "qualified"
        ? `${word(named.name.name.text)}${named.name.templateArguments?.map((one) => `<${spelt(one)}>`).join("") ?? ""}`
        : named?.kind;
    return `${isConst ? "const " : ""}${name ?? words.join(" ")}${node.declarator.derivations.map(({ kind }) => (kind === "reference" ? "&" : "*")).join("")}`;
  };
  return `${generic.length}:${parametersOf(declarator).map(spelt).join()}`;
}

/** Of two templates that both fit, the one that says more about its parameters wins. */
export function specificityOf({ heading }: Callable): number {
  const generic = heading?.generic ?? [];
  const shape = heading ? shapeOf(heading.declarator, generic).replaceAll("const ", "") : "";
  return (shape.match(/[*<]|[:,<][^$]/g)?.length ?? 0) - generic.length / 100;
}
