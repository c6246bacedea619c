import type { Findings } from "../../finding";
import type { Span } from "../../lex/source-text";
import type { Token } from "../../lex/token";
import { Parser, type Grammar, type NameRole, type Roles } from "../../parse/parser";
import { blockDeclaration } from "./declarations";
import { typeName } from "./declarators";
import { memberName, prefixed, primary } from "./expressions";
import { startsDeclaration, startsTypeName } from "./specifiers";
import { statement } from "./statements";

/** What parsing the library teaches the parser of a program. */
export interface Vocabulary {
  readonly roles: Roles;
  readonly memberTypes: ReadonlySet<string>;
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
  };

  isUsingStd = false;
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
  }

  get vocabulary(): Vocabulary {
    return { roles: this.scopes[0], memberTypes: this.memberTypes };
  }

  override roleOf(name: string): NameRole | undefined {
    return super.roleOf(name) ?? (this.isUsingStd ? this.library?.roles.get(name) : undefined);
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
    this.scopes[0].set(name.text, role);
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

  /** Applies the rule with the names of a class in force, if one is given. */
  inClass<T>(name: Token | undefined, rule: () => T): T {
    const scopes = name && this.classScopes.get(name.text);
    return scopes ? this.inScopes([...this.scopes, ...scopes], rule) : rule();
  }

  closeAngle(): void {
    if (!this.is(">>")) this.expect(">");
    else if (this.halfClosed !== this.position) this.halfClosed = this.position;
    else this.position++;
  }
}
