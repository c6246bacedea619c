import type { MacroDefinition, Outline, Piece, SourceFile } from "@mazestep/compiler";
import { Layout } from "./layout";
import { around, calledName, contains, functionOf, hasOperator, isOneOf, nameOf } from "./pieces";
import { partsOf, rootOf, targetOf, within } from "./pieces";
import { isReadInto } from "./streams";
import { plainValues } from "./types";

const isValue = ({ kind, name, type }: Piece): boolean =>
  kind === "variable" && name !== undefined && type !== null;

function add<Key>(groups: Map<Key, Piece[]>, key: Key, piece: Piece): void {
  const group = groups.get(key) ?? [];
  groups.set(key, group);
  group.push(piece);
}

/** A longer list of values is data, such as a maze, and holds no slip of the student's. */
const MAX_LIST = 24;

function withoutData(pieces: readonly Piece[]): Piece[] {
  const isData = (piece: Piece): boolean =>
    piece.kind === "list" &&
    within(piece).filter(({ kind }) => kind === "constant").length > MAX_LIST;
  const data = new Set(pieces.filter(isData).flatMap(within));
  return pieces.filter((piece) => !data.has(piece) || piece.kind === "string");
}

/** A program's pieces, with what its names mean. */
export class Survey {
  readonly pieces: readonly Piece[];
  readonly macros: readonly MacroDefinition[];
  readonly layout: Layout;
  readonly functions: readonly Piece[];
  private readonly globals: readonly Piece[];
  private readonly declarations = new Map<Piece, Piece>();
  private readonly uses = new Map<Piece, Piece[]>();
  private readonly writes = new Map<Piece, readonly Piece[]>();
  private readonly calls = new Map<string | undefined, Piece[]>();
  private readonly definitions = new Map<string | undefined, Piece[]>();
  private readonly reached = new Map<Piece, ReadonlySet<Piece>>();

  constructor(
    files: readonly SourceFile[],
    { pieces, macros }: Outline,
    readonly isCpp: boolean,
  ) {
    this.pieces = withoutData(pieces);
    this.macros = macros;
    this.layout = new Layout(files);
    this.functions = pieces.filter(({ kind }) => kind === "function");
    this.globals = pieces.filter(
      (piece) => isValue(piece) && !piece.parent?.parent && !functionOf(piece),
    );
    for (const use of pieces.filter(({ kind }) => kind === "name")) {
      const variable = this.inScope(use).find((each) => nameOf(each) === use.text);
      if (!variable) continue;
      this.declarations.set(use, variable);
      add(this.uses, variable, use);
    }
    for (const call of this.pieces.filter(({ kind }) => kind === "call"))
      add(this.calls, calledName(call), call);
    for (const definition of this.functions) add(this.definitions, nameOf(definition), definition);
  }

  /** The variables that could be named here, innermost first. The hidden ones are among them. */
  inScope(piece: Piece): Piece[] {
    const declared = (part: Piece): readonly Piece[] =>
      part.kind === "declaration" ? part.parts : [part];
    const locals = around(piece)
      .filter((outer) => isOneOf(outer, "block", "for", "range-for", "function", "lambda"))
      .flatMap((outer) => outer.parts.flatMap(declared).filter(isValue).reverse());
    const isBefore = ({ file, name, end }: Piece): boolean =>
      file !== piece.file || (name?.end ?? end) <= piece.start;
    return [...locals, ...this.globals].filter(isBefore);
  }

  /** Whether the code could stand at the start of `place`, where its variables must be in scope. */
  isInReach(code: Piece, place: Piece): boolean {
    const inScope = this.inScope(place);
    return within(code).every((use) => {
      const variable = this.declarations.get(use);
      return !variable || contains(code, variable) || inScope.includes(variable);
    });
  }

  /** A name for a new variable here. */
  freeName(piece: Piece, ...wanted: string[]): string {
    const taken = new Set([
      ...this.inScope(piece).map(nameOf),
      ...within(functionOf(piece) ?? piece).flatMap(({ name }) => name?.text ?? []),
    ]);
    return wanted.find((name) => !taken.has(name)) ?? `${wanted[0]}${piece.line}`;
  }

  /** The variable at the root of a name, an element or a member. */
  variableOf(piece: Piece): Piece | undefined {
    return this.declarations.get(rootOf(piece));
  }

  usesOf(variable: Piece): readonly Piece[] {
    return this.uses.get(variable) ?? [];
  }

  /** The uses by which it, or a part of it, may get a value. */
  writesOf(variable: Piece): readonly Piece[] {
    const isWritten = (use: Piece): boolean =>
      isReadInto(use) ||
      around(use).some((outer) => {
        const isAddress = outer.kind === "unary" && hasOperator(outer, "&");
        const target = isAddress ? outer.parts[0] : targetOf(outer);
        return target !== undefined && rootOf(target) === use;
      });
    const writes = this.writes.get(variable) ?? this.usesOf(variable).filter(isWritten);
    this.writes.set(variable, writes);
    return writes;
  }

  /** The user's function that a call calls. */
  calleeOf(call: Piece): Piece | undefined {
    return this.definitions.get(calledName(call))?.[0];
  }

  callsOf(definition: Piece): readonly Piece[] {
    return this.calls.get(nameOf(definition)) ?? [];
  }

  /** The definition and its prototypes. */
  headingsOf(definition: Piece): Piece[] {
    const count = (heading: Piece): number => partsOf(heading, "parameters").length;
    const isSame = (piece: Piece): boolean =>
      piece.kind === "prototype" &&
      nameOf(piece) === nameOf(definition) &&
      (count(piece) === count(definition) || count(definition) === 0);
    return [definition, ...this.pieces.filter(isSame)];
  }

  /** A parameter, in its definition and in each prototype. */
  twinsOf(parameter: Piece): Piece[] {
    const { parent } = parameter;
    if (!parent) return [parameter];
    const index = partsOf(parent, "parameters").indexOf(parameter);
    return this.headingsOf(parent).flatMap((each) => partsOf(each, "parameters").at(index) ?? []);
  }

  /** Whether the call can lead back to the function that makes it. */
  isRecursive(call: Piece): boolean {
    const callee = this.calleeOf(call);
    const caller = callee && functionOf(call);
    return callee !== undefined && caller !== undefined && this.reachedFrom(callee).has(caller);
  }

  recurses(piece: Piece): boolean {
    return within(piece).some((each) => this.isRecursive(each));
  }

  plainValues(piece: Pick<Piece, "type">): string[] {
    return plainValues(piece, this.isCpp);
  }

  private reachedFrom(definition: Piece): ReadonlySet<Piece> {
    const known = this.reached.get(definition);
    if (known) return known;
    const reached = new Set([definition]);
    for (const each of reached)
      for (const piece of within(each)) reached.add(this.calleeOf(piece) ?? each);
    this.reached.set(definition, reached);
    return reached;
  }
}
