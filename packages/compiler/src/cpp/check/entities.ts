// What a C++ program declares beyond C: classes, overloaded functions and templates.
import type { Meaning, UnitNames } from "../../check/scope";
import type { FunctionSymbol } from "../../check/tree";
import type { Span } from "../../lex/source-text";
import type {
  Declarator,
  Expression,
  FunctionDefinition,
  Initialiser,
  Specifiers,
  TranslationUnit,
} from "../../parse/syntax";
import type { FunctionType, Member, StructType } from "../../program/types";
import type { ClassSpecifier, Template, TemplateParameter } from "../parse/syntax";

export type Names = Map<string, Meaning>;

export type CppMeaning = Overloads | Field | ClassTemplate;

export interface CppUnit extends UnitNames {
  /** The names of `std`. Null if the unit includes none of it, or is the library itself. */
  readonly std: Names | null;
  /** All that the unit declares, of which the checker may have reached only some. */
  readonly tree: TranslationUnit;
  isUsingStd: boolean;
  readonly usedNames: Set<string>;
  /** The names that have had their one warning. */
  readonly doubtedNames: Set<string>;
}

/** Where something was written, kept so that it can be checked later. */
export interface Environment {
  readonly unit: CppUnit;
  /** Template arguments and classes, outermost first. */
  readonly blocks: readonly Names[];
  readonly owner: ClassInfo | null;
  /** How many templates led here. */
  readonly depth: number;
}

export type TemplateValue = Extract<Meaning, { kind: "type" | "enumerator" }>;

/** The members that a class gets without writing them. */
export type Special = "default" | "copy" | "assign" | "destroy";

export interface ClassInfo {
  readonly name: string;
  readonly type: StructType;
  readonly names: Names;
  environment: Environment;
  /** Null while it is only declared. */
  node: ClassSpecifier | null;
  /** Its members have been, or are being, declared. */
  isOpened: boolean;
  readonly instance: {
    readonly template: ClassTemplate;
    readonly values: readonly TemplateValue[];
  } | null;
  /** Its bases and then its fields, in order of construction. */
  readonly parts: Field[];
  readonly constructors: Callable[];
  readonly conversions: Callable[];
  destructor: Callable | null;
  readonly friends: Set<string>;
  /** The special members that are more than a copy of bytes, or nothing. */
  readonly nonTrivial: Set<Special>;
  isAggregate: boolean;
}

export interface Field {
  readonly kind: "field";
  readonly owner: ClassInfo;
  readonly member: Member;
  readonly isPrivate: boolean;
  readonly isBase: boolean;
  readonly initialiser: Initialiser | null;
}

export interface ClassTemplate {
  readonly kind: "template";
  readonly name: string;
  parameters: readonly TemplateParameter[];
  environment: Environment;
  node: ClassSpecifier | null;
  readonly instances: Map<string, ClassInfo>;
  /** The members that are defined after the class. */
  readonly outside: { readonly node: Template; readonly unit: CppUnit }[];
}

export interface Overloads {
  readonly kind: "overloads";
  readonly callables: Callable[];
}

/** A function's header, and where it stands. */
export interface Heading {
  readonly specifiers: Specifiers;
  readonly declarator: Declarator;
  readonly environment: Environment;
  /** Null unless it is a template. */
  readonly generic: readonly TemplateParameter[] | null;
}

export interface Body {
  readonly node: FunctionDefinition;
  readonly environment: Environment;
  readonly generic: readonly TemplateParameter[] | null;
}

export interface Callable {
  /** Without its class. */
  readonly name: string;
  readonly span: Span;
  /** A static method is a `function` with an owner. */
  readonly role: "function" | "method" | "constructor" | "destructor";
  readonly owner: ClassInfo | null;
  readonly symbol: FunctionSymbol;
  /** Null if nobody wrote it. */
  readonly heading: Heading | null;
  /** As written, without `this`. Null until it is needed: see `signatureOf`. */
  type: FunctionType | null;
  /** The default arguments, by position. */
  readonly fallbacks: (Expression | undefined)[];
  body: Body | null;
  /** Set where the compiler writes the body. */
  special: Special | null;
  readonly isConst: boolean;
  readonly isPrivate: boolean;
  readonly isDeleted: boolean;
  /** The functions made from this template, and the template that this one was made from. */
  readonly instances: Map<string, Callable>;
  readonly madeFrom: {
    readonly pattern: Callable;
    readonly values: readonly TemplateValue[];
  } | null;
  isChecked: boolean;
}

/** The environment of a class's members, as a unit sees it. */
export function inside(info: ClassInfo, unit = info.environment.unit): Environment {
  const { blocks, depth } = info.environment;
  return { unit, blocks: [...blocks, info.names], owner: info, depth };
}
