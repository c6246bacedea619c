// The syntax tree: what was written, with nothing yet known of its types.
import type {
  CppExpression,
  CppExternal,
  CppSpecifier,
  CppStatement,
  MemberInitialiser,
  MemberName,
  NamePart,
  Packs,
} from "../cpp/parse/syntax";
import type { Literal } from "../lex/literals";
import type { Span } from "../lex/source-text";
import type { Token } from "../lex/token";
import type { Comparison, Operator } from "../program/code";

export type Node<Kind extends string, Fields> = Readonly<{ kind: Kind; span: Span } & Fields>;

export type UnaryOperator = "+" | "-" | "~" | "!" | "*" | "&";

export type Expression =
  | Literal
  | CppExpression
  | Node<"string", { bytes: Uint8Array }>
  | Node<"name", { name: string }>
  | Node<"unary", { operator: UnaryOperator; operand: Expression }>
  | Node<"increment", { operator: "+" | "-"; isPostfix: boolean; operand: Expression }>
  | Node<"binary", { operator: Operator | Comparison; left: Expression; right: Expression }>
  | Node<"logical", { operator: "&&" | "||"; left: Expression; right: Expression }>
  | Node<"conditional", { test: Expression; whenTrue: Expression; whenFalse: Expression }>
  | Node<"assignment", { operator: Operator | null; left: Expression; right: Expression }>
  | Node<"comma", { left: Expression; right: Expression }>
  | Node<"call", { callee: Expression; operands: readonly Expression[] }>
  | Node<"subscript", { left: Expression; right: Expression }>
  | Node<"member", { object: Expression; name: MemberName; isArrow: boolean }>
  | Node<"cast", { target: TypeName; operand: Expression; isStatic?: boolean }>
  | Node<"compound-literal", { target: TypeName; list: InitialiserList }>
  | Node<"size-of-type" | "align-of", { target: TypeName }>
  | Node<"size-of", { operand: Expression }>
  | Node<"generic", { subject: Expression; associations: readonly Association[] }>
  | Node<"statements", { block: Block }>;

/** One choice of a `_Generic`. The default has no type. */
export interface Association {
  readonly type: TypeName | null;
  readonly value: Expression;
}

export type ExpressionOf<Kind> = Extract<Expression, { kind: Kind }>;

export type Storage = "typedef" | "extern" | "static" | "auto" | "register";

export interface Specifiers {
  readonly span: Span;
  readonly storage: Storage | null;
  readonly isConst: boolean;
  readonly isInline: boolean;
  /** `unsigned`, `long` and the like. */
  readonly words: readonly string[];
  readonly named:
    | StructSpecifier
    | EnumSpecifier
    | Node<"typedef", { name: string }>
    | TypeOf
    | CppSpecifier
    | null;
  readonly isFriend?: boolean;
  readonly isExplicit?: boolean;
  readonly isConstexpr?: boolean;
  readonly isMutable?: boolean;
  readonly isVirtual?: boolean;
}

export type TypeOf = Node<"typeof", { operand: Expression | TypeName }>;

export type StructSpecifier = Node<
  "struct" | "union",
  { tag: Token | null; members: readonly MemberDeclaration[] | null; packing?: number }
>;

export interface MemberDeclaration {
  readonly specifiers: Specifiers;
  readonly declarators: readonly MemberDeclarator[];
}

export interface MemberDeclarator {
  readonly declarator: Declarator;
  readonly width: Expression | null;
}

export type EnumSpecifier = Node<
  "enum",
  { tag: Token | null; enumerators: readonly Enumerator[] | null }
>;

export interface Enumerator {
  readonly name: Token;
  readonly value: Expression | null;
}

export interface Declarator {
  readonly name: Token | null;
  readonly span: Span;
  /** In the order that they apply to the specifiers' type: `*a[3]` is pointer, then array. */
  readonly derivations: readonly Derivation[];
  /** The rest are C++: the `Maze::` before a name, `<…>` after it, and the type after `operator`. */
  readonly owner?: readonly NamePart[];
  readonly templateArguments?: NamePart["templateArguments"];
  /** Marks the `...` before a parameter's name. */
  readonly isPack?: boolean;
  readonly conversion?: TypeName;
}

export interface NamedDeclarator extends Declarator {
  readonly name: Token;
}

export type Derivation =
  /** With an `owner`, it points to a member of that class. */
  | { readonly kind: "pointer"; readonly isConst: boolean; readonly owner?: Specifiers }
  | { readonly kind: "reference"; readonly isRvalue: boolean }
  | ArrayDerivation
  | FunctionDerivation;

export interface ArrayDerivation {
  readonly kind: "array";
  readonly length: Expression | null;
  /** Marks `[*]`. */
  readonly isUnspecified?: boolean;
}

export interface FunctionDerivation {
  readonly kind: "function";
  /** Null for `()`. */
  readonly parameters: readonly TypeName[] | null;
  readonly isVariadic: boolean;
  /** Only names stood in the brackets, so callers learn nothing from it. */
  readonly isOldStyle?: boolean;
  /** What C++ lets follow the brackets. */
  readonly isConst?: boolean;
  readonly result?: TypeName;
  readonly isNoexcept?: boolean;
  readonly isOverride?: boolean;
  readonly isFinal?: boolean;
}

/** Also a parameter, whose declarator may have a name. */
export interface TypeName {
  readonly specifiers: Specifiers;
  readonly declarator: Declarator;
  /** A default argument. */
  readonly fallback?: Expression;
  /** Set where `...` repeats it. */
  readonly packs?: Packs;
}

export type Initialiser = Expression | InitialiserList;
export type InitialiserList = Node<"list", { items: readonly (Initialiser | Designated)[] }>;
export type Designated = Node<
  "designated",
  { designators: readonly Designator[]; value: Initialiser }
>;
export type Designator = Node<"field", { name: string }> | Node<"index", { index: Expression }>;

export interface InitDeclarator {
  readonly declarator: NamedDeclarator;
  readonly initialiser: Initialiser | null;
  /** These two are for the members of a class. */
  readonly width?: Expression;
  readonly body?: "default" | "delete" | "pure";
}

/** `position` counts the tokens before it, which tells what macros were in force. */
export interface Extent {
  readonly span: Span;
  readonly position: number;
}

export type Item<Kind extends string, Fields = unknown> = Readonly<
  { kind: Kind } & Extent & Fields
>;

export type Declaration = Item<
  "declaration",
  { specifiers: Specifiers; declarators: readonly InitDeclarator[] }
>;

export type FunctionDefinition = Item<
  "function",
  {
    specifiers: Specifiers;
    declarator: NamedDeclarator;
    initialisers?: readonly MemberInitialiser[];
    body: Block;
  }
>;

export type StaticAssertion = Item<"assertion", { test: Expression }>;

export type Block = Item<"block", { items: readonly Statement[]; closing: Extent }>;

export type Label =
  | Node<"named", { name: string }>
  | Node<"case", { value: Expression; last: Expression | null }>
  | Node<"default", unknown>;

export interface Arm {
  readonly test: Expression;
  readonly body: Statement;
}

export type Statement =
  | Declaration
  | Block
  | StaticAssertion
  | CppStatement
  | Item<"empty">
  | Item<"expression", { expression: Expression }>
  /** An else-if chain is a list, so that its length costs no depth. */
  | Item<"if", { arms: readonly Arm[]; otherwise: Statement | null; isConstexpr?: boolean }>
  | Item<"while", Arm>
  | Item<"do", Arm>
  | Item<"switch", Arm>
  | Item<
      "for",
      {
        header: Span;
        first: Statement;
        test: Expression | null;
        next: Expression | null;
        body: Statement;
      }
    >
  | Item<"labelled", { labels: readonly Label[]; body: Statement }>
  | Item<"goto", { label: Token }>
  | Item<"break">
  | Item<"continue">
  | Item<"return", { value: Expression | null }>;

export type StatementOf<Kind> = Extract<Statement, { kind: Kind }>;

export type External = Declaration | FunctionDefinition | StaticAssertion | CppExternal;

export type TranslationUnit = readonly External[];
