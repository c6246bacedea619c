import type { Findings } from "../../finding";
import type { Span } from "../../lex/source-text";
import type { Token } from "../../lex/token";
import { Parser, type Grammar, type NameRole, type Roles } from "../../parse/parser";
import { blockDeclaration } from "./declarations";
import { typeName } from "./declarators";
import { memberName, prefixed, primary } from "./expressions";
import { expansion } from "./packs";
import { startsDeclaration, startsTypeName } from "./specifiers";
import { statement } from "./statements";
import type { TemplateParameter } from "./syntax";

/** What parsing the library teaches the parser of a program. */
export interface Vocabulary {
  readonly roles: Roles;
  readonly memberTypes: ReadonlySet<string>;
  readonly namespaces: ReadonlyMap<string, Roles>;
}

export class CppParser extends Parser {
  override readonly dialect: Grammar = {
    startsDeclaration: (ahead) => startsDeclaration(this, ahead),
    declaration: () => blockDeclaration(this),
    startsTypeName: (ahead) => startsTypeName(this, ahead),
    typeName: () => typeName(this),
    statement: () => statement(this),
    prefixed: () => prefixed(this),
    primary: () => primary(this),
    memberName: () => memberName(this),
    expansion: (item, start) => expansion(this, item, start),
  };

  isUsingStd = false;
  /** Set once a pack is declared, since only then can a bracket hold a fold. */
  hasPacks = false;
  /** By their last name alone, which is enough to tell types from values. */
  readonly namespaces: Map<string, Roles>;
  /** The scopes of the namespaces that are being read, outermost first. */
  openNamespaces: readonly Roles[] = [];
  private readonly usedNamespaces = new Set<Roles>();
  /** `A::b` is taken for a type if any class has a type `b`, so templates need no instantiating. */
  readonly memberTypes: Set<string>;
  readonly memberTemplates = new Set<string>();
  /** For each class, its scope after those of the classes around it. */
  readonly classScopes = new Map<string, readonly Roles[]>();
  /** The class whose members are being read. */
  className: string | null = null;
  /** Methods see all of their class, so their bodies wait for its end. */
  deferred: (() => void)[] | null = null;
  /** Set from a template's parameters until the name that it declares. */
  isTemplateNext = false;
  /** Where the `auto` parameters that are met are gathered. Null where there can be none. */
  autoParameters: TemplateParameter[] | null = null;
  /** Each lambda that is being read, with the number of scopes that lie outside it. */
  private readonly lambdas: { readonly outside: number; readonly mentions: Map<string, Token> }[] =
    [];
  /** The `>>` whose first half has closed a list. */
  private halfClosed = -1;

  constructor(
    tokens: readonly Token[],
    origin: Span,
    findings: Findings,
    readonly library: Vocabulary | null,
    outerRole?: (name: string) => NameRole | undefined,
  ) {
    super(tokens, origin, findings, outerRole);
    this.memberTypes = new Set(library?.memberTypes);
    this.namespaces = new Map(library?.namespaces);
  }

  get vocabulary(): Vocabulary {
    return { roles: this.scopes[0], memberTypes: this.memberTypes, namespaces: this.namespaces };
  }

  /** Whether the name means a template of `std`, and nothing of the program's own. */
  isStdTemplate(name: string): boolean {
    return super.roleOf(name) === undefined && this.roleOf(name) === "template";
  }

  override roleOf(name: string): NameRole | undefined {
    let role = super.roleOf(name);
    for (const roles of this.usedNamespaces) role ??= roles.get(name);
    return role ?? (this.isUsingStd ? this.library?.roles.get(name) : undefined);
  }

  useNamespace(name: string): void {
    const roles = this.namespaces.get(name);
    if (name === "std") this.isUsingStd = true;
    else if (roles) this.usedNamespaces.add(roles);
  }

  inNamespace<T>({ text }: Token, rule: () => T): T {
    const { openNamespaces, isUsingStd } = this;
    // The library's vocabulary outlives this program, so a namesake of its namespace starts afresh.
    const earlier = this.namespaces.get(text);
    const roles =
      earlier && earlier !== this.library?.namespaces.get(text) ? earlier : new Map(earlier);
    this.namespaces.set(text, roles);
    this.openNamespaces = [...openNamespaces, roles];
    this.isUsingStd ||= text === "std";
    try {
      return this.inScopes([...this.scopes, roles], rule);
    } finally {
      this.openNamespaces = openNamespaces;
      if (text === "std") this.isUsingStd = isUsingStd;
    }
  }

  override namesOf(role: NameRole): string[] {
    const roles: readonly NameRole[] = role === "type" ? [role, "template"] : [role];
    const inStd = [...(this.library?.roles ?? [])]
      .filter(([, one]) => roles.includes(one))
      .map(([name]) => name);
    return [
      ...roles.flatMap((one) => super.namesOf(one)),
      ...inStd,
      ...(role === "type" ? ["bool", "class"] : []),
    ];
  }

  /** A template's own name outlives the scope of its parameters. */
  declareName(name: Token, role: "type" | "value"): void {
    if (role === "type" && this.className !== null) this.memberTypes.add(name.text);
    if (this.isTemplateNext) {
      if (this.className !== null) this.memberTemplates.add(name.text);
      this.scopes[this.scopes.length - 2].set(name.text, role === "type" ? "template" : "generic");
    } else if (
      role === "type" ||
      this.scopes[this.scopes.length - 1].get(name.text) !== "generic"
    ) {
      this.declare(name, role);
    }
    this.isTemplateNext = false;
  }

  declareInFile(name: Token, role: NameRole): void {
    (this.openNamespaces.at(-1) ?? this.scopes[0]).set(name.text, role);
  }

  get openScopes(): readonly Roles[] {
    return [...this.scopes];
  }

  inScopes<T>(scopes: readonly Roles[], rule: () => T): T {
    const outer = this.scopes;
    this.scopes = [...scopes];
    try {
      return rule();
    } finally {
      this.scopes = outer;
    }
  }

  /** Applies the rule with the names of a class or a namespace in force, if one is given. */
  inClass<T>(name: Token | undefined, rule: () => T): T {
    const space = name && this.namespaces.get(name.text);
    const scopes = name && (this.classScopes.get(name.text) ?? (space && [space]));
    return scopes ? this.inScopes([...this.scopes, ...scopes], rule) : rule();
  }

  /** Gives also the names that the lambda mentions and does not declare. */
  inLambda<T>(rule: () => T): [T, Token[]] {
    const { className, isTemplateNext } = this;
    const mentions = new Map<string, Token>();
    this.lambdas.push({ outside: this.scopes.length, mentions });
    Object.assign(this, { className: null, isTemplateNext: false });
    try {
      return [this.scoped(rule), [...mentions.values()]];
    } finally {
      this.lambdas.pop();
      Object.assign(this, { className, isTemplateNext });
    }
  }

  /** Notes a name that is used as a value. */
  mention(name: Token): void {
    for (const { outside, mentions } of this.lambdas) {
      const isOwn = this.scopes.slice(outside).some((scope) => scope.has(name.text));
      if (!isOwn && !mentions.has(name.text)) mentions.set(name.text, name);
    }
  }

  closeAngle(): void {
    if (!this.is(">>")) this.expect(">");
    else if (this.halfClosed !== this.position) this.halfClosed = this.position;
    else this.position++;
  }
}
