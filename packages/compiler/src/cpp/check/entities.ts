// What a C++ program declares beyond C: classes, overloaded functions and templates.
import type { Meaning, UnitNames } from "../../check/scope";
import type { FunctionSymbol } from "../../check/tree";
import type { Span } from "../../lex/source-text";
import type { Token } from "../../lex/token";
import type {
  Declarator,
  Expression,
  FunctionDefinition,
  Initialiser,
  Specifiers,
  TranslationUnit,
  TypeName,
} from "../../parse/syntax";
import type { Local } from "../../program/program";
import type { FunctionType, Member, StructType } from "../../program/types";
import type {
  Access,
  ClassSpecifier,
  Template,
  TemplateArgument,
  TemplateParameter,
} from "../parse/syntax";

export type Names = Map<string, Meaning>;

export type CppMeaning =
  Overloads | Field | ClassTemplate | AliasTemplate | Pack | Namespace | Directives;

/** One unit's view of a namespace. */
export interface Namespace {
  readonly kind: "namespace";
  /** What stands before its members' names: `maze::`. */
  readonly prefix: string;
  /** Its members belong to this unit alone. */
  readonly isUnnamed: boolean;
  readonly names: Names;
  /** Its names, after those of the namespaces around it. */
  readonly blocks: readonly Names[];
}

/** The namespaces that `using namespace` has brought into a scope. */
export interface Directives {
  readonly kind: "directives";
  readonly spaces: readonly Namespace[];
}

/** A template's last arguments, or the parameters that were made from them. */
export interface Pack {
  readonly kind: "pack";
  readonly items: readonly Meaning[];
}

/** A type or a constant that is worked out afresh at each use. */
export interface AliasTemplate {
  readonly kind: "alias";
  readonly parameters: readonly TemplateParameter[];
  readonly environment: Environment;
  readonly written: TypeName;
  /** Null for a type. */
  readonly value: Initialiser | null;
}

export interface CppUnit extends UnitNames {
  /** The names of `std`. Null if the unit includes none of it, or is the library itself. */
  readonly std: Names | null;
  /** All that the unit declares, of which the checker may have reached only some. */
  readonly tree: TranslationUnit;
  isUsingStd: boolean;
  readonly usedNames: Set<string>;
  /** By prefix. */
  readonly spaces: Map<string, Namespace>;
  /** The names that have had their one warning. */
  readonly doubtedNames: Set<string>;
}

/** Where something was written, kept so that it can be checked later. */
export interface Environment {
  readonly unit: CppUnit;
  readonly space?: Namespace;
  /** Namespaces, template arguments and classes, outermost first. */
  readonly blocks: readonly Names[];
  readonly owner: ClassInfo | null;
  /** How many templates led here. */
  readonly depth: number;
}

export type TemplateValue = Extract<Meaning, { kind: "type" | "enumerator" | "function" }>;

/** The members that a class gets without writing them. A move is a `copy` or an `assign` from `&&`. */
export type Special = "default" | "copy" | "assign" | "destroy";

export interface ClassInfo {
  readonly name: string;
  readonly type: StructType;
  /** Its own members and, once those are all declared, the inherited ones that they do not hide. */
  readonly names: Names;
  readonly inherited: Names;
  /** The access that a base or a `using` gives an inherited name, where that is not its own. */
  readonly renamedAccess: Map<string, Access>;
  readonly derived: ClassInfo[];
  /** Its bases, and theirs. */
  readonly ancestors: Set<ClassInfo>;
  /** All that are virtual among those, in the order of their words in its table. */
  readonly virtualBases: ClassInfo[];
  /** The inherited names that come from a base which depends on a template's parameters. */
  readonly dependentNames: Set<string>;
  /** The slots of its table, by name and parameters. Null if it has no virtual function or base. */
  virtuals: Map<string, Callable> | null;
  /** How many of its bytes a derived class must leave to it. */
  usedSize: number;
  environment: Environment;
  /** Null while it is only declared. */
  node: ClassSpecifier | null;
  /** Its members have been, or are being, declared. */
  isOpened: boolean;
  readonly instance: {
    readonly template: ClassTemplate;
    readonly values: readonly TemplateValue[];
    /** The one that it is made from, with the values of that one's own parameters. */
    specialised?: { readonly by: Specialisation; readonly values: readonly TemplateValue[] };
  } | null;
  /** In order of construction: all its virtual bases, its other direct bases, and its fields. */
  readonly parts: Field[];
  readonly constructors: Callable[];
  readonly conversions: Callable[];
  destructor: Callable | null;
  readonly friends: Set<string>;
  /** The special members that are more than a copy of bytes, or nothing. */
  readonly nonTrivial: Set<Special>;
  isAggregate: boolean;
  /** A run can show when one is copied, moved or destroyed. */
  isObservable: boolean;
  /** Set for the class of a lambda. */
  closure?: Closure;
}

export interface Closure {
  /** The function that the lambda is written in, whose friends it shares. */
  readonly enclosing: Callable | null;
  readonly captured: readonly Captured[];
  /** The same code as a plain function, once a pointer to it is wanted. */
  plain?: Callable;
}

export interface Captured {
  readonly name: Token;
  readonly member: Member;
  readonly source?: Local;
  /** The pack that it is an item of. */
  readonly pack?: string;
  /** The variable of the enclosing function that it stands for, if it holds an array's length. */
  readonly length?: Local;
}

export interface Field {
  readonly kind: "field";
  readonly owner: ClassInfo;
  readonly member: Member;
  readonly access: Access;
  readonly isBase: boolean;
  /** Set for a virtual base: whether the class names it itself. Its offset is that in a whole object. */
  readonly virtual?: "direct" | "indirect";
  readonly isMutable?: boolean;
  /** Two bases have a member of this name. */
  readonly isAmbiguous?: boolean;
  readonly initialiser: Initialiser | null;
}

export interface ClassTemplate {
  readonly kind: "template";
  readonly name: string;
  parameters: readonly TemplateParameter[];
  environment: Environment;
  node: ClassSpecifier | null;
  readonly instances: Map<string, ClassInfo>;
  readonly specialisations: Specialisation[];
  /** The members that are defined after the class. */
  readonly outside: { readonly node: Template; readonly unit: CppUnit }[];
}

export interface Specialisation {
  readonly parameters: readonly TemplateParameter[];
  readonly written: readonly TemplateArgument[];
  readonly environment: Environment;
  readonly node: ClassSpecifier;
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
  readonly access: Access;
  isDeleted: boolean;
  readonly isPure: boolean;
  /** Its key among its class's `virtuals`, if it is one. */
  slot: string | null;
  /** For an inherited constructor, the base that it hands its arguments to. */
  readonly forwardsTo: ClassInfo | null;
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
  const { blocks, depth, space: first } = info.environment;
  const space = first && (unit.spaces.get(first.prefix) ?? first);
  const around = [...(space?.blocks ?? []), ...blocks.slice(first?.blocks.length)];
  return { unit, space, blocks: [...around, info.inherited, info.names], owner: info, depth };
}
