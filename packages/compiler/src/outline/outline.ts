import { CHAR } from "../arithmetic/integers";
import type { Unfinished } from "../check/tree";
import { compileInSlices, type CompileOptions } from "../compile";
import type { ParsedUnit, Slices } from "../dialect";
import { join, type SourceText, type Span } from "../lex/source-text";
import type { Arm, Declarator, Specifiers } from "../parse/syntax";
import type { Local, Program, Static } from "../program/program";
import type { SourceFile } from "../program/source";
import type { CType } from "../program/types";
import type { MacroDefinition, Outline, Piece, PieceKind } from "./piece";
import { WrittenFile } from "./written";

/** Any node of the syntax tree. Only its fields are walked, so new syntax needs no case here. */
type Syntax = Readonly<Record<string, unknown>> & { readonly kind: PieceKind; readonly span: Span };
type Growing = Unfinished<Piece> & { parts: Piece[] };

/** Fields that hold no code which could be edited. */
const PASSED_OVER = new Set(["span", "header", "closing", "type", "bytes", "name", "target"]);

/** The parts that a piece of each kind is sure to have. */
const ROLES: Readonly<Partial<Record<string, readonly string[]>>> = {
  ...each(["binary", "logical", "assignment", "subscript", "comma"], ["left", "right"]),
  ...each(["unary", "increment", "cast"], ["operand"]),
  ...each(["if", "while", "do", "switch"], ["test", "body"]),
  ...each(["for", "range-for", "function", "labelled"], ["body"]),
  conditional: ["test", "whenTrue", "whenFalse"],
  member: ["object"],
  call: ["callee"],
  expression: ["expression"],
};

function each(kinds: string[], roles: string[]): Record<string, string[]> {
  return Object.fromEntries(kinds.map((kind) => [kind, roles]));
}

const isWhole = ({ kind, parts }: Piece): boolean =>
  ROLES[kind]?.every((role) => parts.some((part) => part.role === role)) ?? true;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !("source" in value);
const isSyntax = (value: unknown): value is Syntax =>
  isObject(value) && "kind" in value && "span" in value;
const seen = (type: CType): CType =>
  type.kind === "pointer" && type.implicit ? type.target : type;

/** Compiles a program, and lists the places in it that can be edited. Null if it does not compile. */
export function* outline(
  files: readonly SourceFile[],
  options: CompileOptions = {},
): Slices<(Outline & { readonly program: Program }) | null> {
  let units: readonly ParsedUnit[] = [];
  const types = new Map<object, CType>();
  const { program } = yield* compileInSlices(files, options, {
    parsed: (all) => (units = all),
    typed: (node, type) => types.set(node, type),
  });
  if (!program) return null;
  const outliner = new Outliner(files, program, types);
  for (const unit of units) outliner.add(unit);
  return { program, ...outliner.finish() };
}

class Outliner {
  private readonly roots = new Map<string, Piece>();
  private readonly macros = new Map<string, MacroDefinition>();
  private readonly written = new Map<SourceText, WrittenFile | null>();
  private readonly variables = new Map<string, Local | Static>();
  private unit!: ParsedUnit;

  constructor(
    private readonly files: readonly SourceFile[],
    private readonly program: Program,
    private readonly types: ReadonlyMap<object, CType>,
  ) {
    const locals = program.functions.flatMap((code) => [...code.parameters, ...code.locals]);
    for (const variable of [...program.statics, ...locals])
      this.variables.set([variable.at.file, variable.at.line, variable.name].join(), variable);
  }

  /** A header that several units include is listed once. */
  add(unit: ParsedUnit): void {
    this.unit = unit;
    for (const root of this.piecesIn(unit.tree, "item", null))
      this.roots.set([root.file, root.start].join(), root);
    for (const name of unit.macros.names()) {
      const { body = [], parameters = null } = unit.macros.current(name) ?? {};
      const file = body.length > 0 ? this.fileOf(body[0]) : null;
      if (!file) continue;
      const tokens = body.map((token) => file.stretchOf(token));
      this.macros.set(name, { name, parameters: [...(parameters?.keys() ?? [])], body: tokens });
    }
  }

  finish(): Outline {
    const pieces: Piece[] = [];
    const list = (piece: Piece): void => {
      pieces.push(piece);
      piece.parts.forEach(list);
    };
    this.roots.forEach(list);
    return { pieces, macros: [...this.macros.values()] };
  }

  private fileOf(span: Span): WrittenFile | null {
    const { source } = span;
    if (!this.written.has(source)) {
      const isOwn = !source.isSystem && source.text !== "";
      const own = isOwn && this.files.find(({ name }) => name === source.name);
      this.written.set(source, own ? new WrittenFile(source, own.text, this.unit.macros) : null);
    }
    const file = this.written.get(source);
    return file?.isCode(span) ? file : null;
  }

  private piecesIn(value: unknown, role: string, parent: Growing | null): Piece[] {
    if (Array.isArray(value)) return value.flatMap((item) => this.piecesIn(item, role, parent));
    if (isSyntax(value)) return this.pieceOf(value, role, parent);
    if (!isObject(value)) return [];
    if ("declarators" in value) {
      const { span } = value.specifiers as Specifiers;
      return this.pieceOf({ ...value, kind: "declaration", span }, role, parent);
    }
    return "declarator" in value
      ? this.declared(value, role, parent)
      : this.fieldsOf(value, parent);
  }

  private fieldsOf(node: Readonly<Record<string, unknown>>, parent: Growing | null): Piece[] {
    return Object.entries(node).flatMap(([field, value]) =>
      PASSED_OVER.has(field) ? [] : this.piecesIn(value, field, parent),
    );
  }

  private begin(kind: PieceKind, span: Span, role: string, parent: Piece | null): Growing | null {
    const stretch = this.fileOf(span)?.stretchOf(span);
    return stretch ? { ...stretch, kind, role, parent, parts: [], type: null } : null;
  }

  private pieceOf(node: Syntax, role: string, parent: Growing | null): Piece[] {
    const file = this.fileOf(node.span);
    const span = file?.withWholeMacros(node.span) ?? node.span;
    const use = file?.macroUseOf(span);
    if (use && parent?.kind === "macro") return this.fieldsOf(node, parent);
    const piece = this.begin(use ? "macro" : node.kind, use ?? span, role, parent);
    if (!file || !piece) return [];
    const type = this.types.get(node);
    // In C a character constant is an `int`, but the student means a character.
    piece.type =
      piece.kind === "constant" && piece.text.startsWith("'") ? CHAR : type ? seen(type) : null;
    if (piece.kind === "declaration" || piece.kind === "function")
      piece.specifiers = file.stretchOf((node.specifiers as Specifiers).span);

    if (piece.kind === "if") this.addArms(piece, node.arms as Arm[], node);
    else if (piece.kind === "function") this.addFunction(piece, node, file);
    else this.setParts(piece, this.fieldsOf(node, piece));

    if (piece.kind === "name") piece.name = file.stretchOf(node.span);
    if (piece.kind === "member") piece.name = file.stretchOf(node.name as Span);
    if (!use && "operator" in node) {
      const before = node.isPostfix ? node.operand : node.left;
      const from = isSyntax(before) ? before.span.end : node.span.start;
      const to = isSyntax(node.right) ? node.right.span.start : node.span.end;
      piece.operator = file.operatorBetween(from, to);
    }
    // Some of it came from a macro, so it cannot be edited here.
    if (("operator" in node && !piece.operator) || !isWhole(piece)) piece.kind = "macro";
    return [piece];
  }

  /** A macro may use an argument twice, and one that is a statement has parts as wide as itself. */
  private setParts(piece: Growing, parts: Piece[]): void {
    const sorted = parts.sort((a, b) => a.start - b.start);
    piece.parts = sorted.filter(
      (part, index) =>
        part.file === piece.file && (index === 0 || part.start >= sorted[index - 1].end),
    );
  }

  private addArms(piece: Growing, [arm, ...rest]: readonly Arm[], whole: Syntax): void {
    const parts = this.fieldsOf({ test: arm.test, body: arm.body }, piece);
    const { source, end } = whole.span;
    const start = rest.length > 0 ? source.text.lastIndexOf("if", rest[0].test.span.start) : -1;
    const next = start >= 0 && this.begin("if", { source, start, end }, "otherwise", piece);
    if (next) this.addArms(next, rest, whole);
    if (next && !isWhole(next)) next.kind = "macro";
    const others = next ? [next] : this.piecesIn(whole.otherwise, "otherwise", piece);
    this.setParts(piece, [...parts, ...others]);
  }

  private addFunction(piece: Growing, node: Syntax, file: WrittenFile): void {
    const { name } = node.declarator as Declarator;
    if (name) piece.name = file.stretchOf(name);
    const isHere = ({ file: at, line, endLine }: Program["main"]["extent"]): boolean =>
      at === piece.file && line <= (piece.name?.line ?? 0) && (piece.name?.line ?? 0) <= endLine;
    const isNamed = (full: string): boolean => full.split("::").at(-1) === piece.name?.text;
    const code = this.program.functions.find((one) => isNamed(one.name) && isHere(one.extent));
    piece.type = code ? seen(code.result) : null;
    this.setParts(piece, this.fieldsOf(node, piece));
  }

  /** A variable, a parameter, a member or a prototype. */
  private declared(node: Record<string, unknown>, role: string, parent: Growing | null): Piece[] {
    const { name, span, derivations } = node.declarator as Declarator;
    const own = node.specifiers as Specifiers | undefined;
    const last = isSyntax(node.initialiser) ? node.initialiser.span : span;
    const kind = derivations.at(-1)?.kind === "function" ? "prototype" : "variable";
    const piece = this.begin(kind, join(own?.span ?? span, last), role, parent);
    const file = this.fileOf(span);
    if (!piece || !file) return [];
    piece.specifiers = own ? file.stretchOf(own.span) : parent?.specifiers;
    if (name) {
      piece.name = file.stretchOf(name);
      const variable = this.variables.get([piece.file, piece.name.line, name.text].join());
      piece.type = variable ? seen(variable.type) : null;
    }
    this.setParts(piece, this.fieldsOf({ derivations, initialiser: node.initialiser }, piece));
    return [piece];
  }
}
