// What C++ adds to the syntax tree.
import type { Span } from "../../lex/source-text";
import type { Token } from "../../lex/token";
import type {
  Block,
  Declaration,
  Enumerator,
  Expression,
  External,
  FunctionDefinition,
  Initialiser,
  InitialiserList,
  Item,
  Node,
  Statement,
  TypeName,
} from "../../parse/syntax";

export type TemplateArgument = TypeName | Expression;

/** The names in a pattern that `...` repeats. The checker finds the packs among them. */
export interface Packs {
  readonly names: readonly string[];
  readonly span: Span;
}

/** `(first op ... op last)`, where one end may be missing. */
export type Fold = Node<"fold", { operator: Token; first: Operand | null; last: Operand | null }>;

interface Operand {
  readonly pattern: Expression;
  readonly packs: Packs;
}

export interface NamePart {
  readonly name: Token;
  readonly templateArguments: readonly TemplateArgument[] | null;
}

/** What follows a dot or an arrow. */
export interface MemberName extends Token {
  readonly templateArguments?: readonly TemplateArgument[] | null;
  /** The whole of `Base::name`. */
  readonly qualified?: QualifiedName;
}

/** `x`, `::x`, `std::vector<int>::iterator`. */
export interface QualifiedName extends NamePart {
  readonly span: Span;
  readonly isGlobal: boolean;
  readonly qualifiers: readonly NamePart[];
}

export interface Capture {
  readonly name: Token;
  readonly isReference: boolean;
  /** What `[size = n + 1]` gives it. */
  readonly value: Initialiser | null;
}

export type Lambda = Node<
  "lambda",
  {
    /** How it takes what it mentions without listing. */
    fallback: "copy" | "reference" | null;
    captures: readonly Capture[];
    /** The first mention of each name that was not declared inside it. */
    mentions: readonly Token[];
    /** It is named after the variable that the lambda is given to. */
    definition: FunctionDefinition;
    /** One for each `auto` parameter. */
    generic: readonly TemplateParameter[] | null;
  }
>;

export type CppExpression =
  | Lambda
  | Node<"qualified", { name: QualifiedName }>
  | Node<"nullptr", unknown>
  | Node<"typeid", { operand: TypeName | Expression }>
  /** `object.*pointer` and `object->*pointer`. */
  | Node<"pointed-member", { object: Expression; pointer: Expression; isArrow: boolean }>
  | Node<"dynamic-cast", { target: TypeName; operand: Expression }>
  | Node<"throw", { operand: Expression | null }>
  | Node<"expansion", Operand>
  | Node<"pack-size", { name: Token }>
  | Fold
  | Node<"braces", { list: InitialiserList }>
  /** The `(1, 2)` that initialises something. It stands nowhere else. */
  | Node<"parenthesised", { operands: readonly Expression[] }>
  | Node<"construction", { target: TypeName; initialiser: Initialiser }>
  | Node<
      "new",
      {
        target: TypeName;
        count: Expression | null;
        place: Expression | null;
        initialiser: Initialiser | null;
      }
    >
  | Node<"delete", { operand: Expression; isArray: boolean }>;

export type ClassSpecifier = Node<
  "class",
  {
    isUnion: boolean;
    packing?: number;
    tag: Token | null;
    /** The whole name of a specialisation, or of a nested class that is defined outside its class. */
    qualified?: QualifiedName;
    bases: readonly Base[];
    isFinal: boolean;
    members: readonly ClassMember[] | null;
  }
>;

export type Access = "public" | "protected" | "private";

export interface Base {
  readonly isVirtual: boolean;
  /** Set where `...` repeats it. */
  readonly packs?: Packs;
  readonly name: QualifiedName;
  readonly access: Access;
}

export interface ClassMember {
  readonly access: Access;
  readonly node: External;
}

export type EnumerationSpecifier = Node<
  "enumeration",
  {
    tag: Token | null;
    isScoped: boolean;
    underlying: TypeName | null;
    enumerators: readonly Enumerator[];
  }
>;

export type CppSpecifier =
  | ClassSpecifier
  | EnumerationSpecifier
  | Node<"qualified", { name: QualifiedName }>
  | Node<"bool" | "auto", unknown>
  /** With no operand it is `decltype(auto)`. `member` is the type named after `::`. */
  | Node<"decltype", { operand: Expression | null; member: Token | null }>;

export interface MemberInitialiser {
  readonly name: QualifiedName;
  readonly value: Initialiser;
  readonly span: Span;
}

export interface TemplateParameter {
  readonly name: Token;
  /** Null for a parameter that is itself a type. */
  readonly type: TypeName | null;
  readonly fallback: TemplateArgument | null;
  /** Only the last parameter can be a pack. */
  readonly isPack: boolean;
}

export type Template = Item<
  "template",
  {
    /** Empty for an explicit specialisation. */
    parameters: readonly TemplateParameter[];
    /** Those of a member template that is defined outside its class template. */
    inner?: readonly TemplateParameter[];
    item: Declaration | FunctionDefinition;
  }
>;

/** A directive names a namespace, and brings all of it into view. */
export type Using = Item<
  "using",
  {
    names: readonly QualifiedName[];
    isDirective: boolean;
    /** The `name` of `using Bases::name...`. */
    fromAllBases?: readonly string[];
  }
>;

export type NamespaceDefinition = Item<
  "namespace",
  { name: Token | null; isInline: boolean; items: readonly External[] }
>;

export type NamespaceAlias = Item<"namespace-alias", { name: Token; target: QualifiedName }>;

export type CppExternal =
  Template | Using | NamespaceDefinition | NamespaceAlias | Item<"friend", { name: Token }>;

/** The variable of a range `for`, or with `parts` a structured binding. */
export interface Receiver extends TypeName {
  readonly parts: readonly Token[] | null;
}

export interface Handler {
  /** Null for `catch (...)`. */
  readonly parameter: TypeName | null;
  readonly header: Span;
  readonly body: Block;
}

export type CppStatement =
  | Item<"try", { body: Block; handlers: readonly Handler[] }>
  | Using
  | Item<"binding", { receiver: Receiver; value: Expression }>
  | Item<"range-for", { header: Span; receiver: Receiver; range: Expression; body: Statement }>;
