// Questions about a piece that need no more than the tree around it.
import type { Piece, PieceKind } from "@mazestep/compiler";
import { remembered } from "@mazestep/recorder";

export const partOf = (piece: Piece, role: string): Piece | undefined =>
  piece.parts.find((part) => part.role === role);

export const partsOf = (piece: Piece, role: string): Piece[] =>
  piece.parts.filter((part) => part.role === role);

/** Of a piece whose kind always has one. */
export const bodyOf = (piece: Piece): Piece => partsOf(piece, "body")[0];

/** The piece and all that is in it. */
export const within = remembered((piece: Piece): readonly Piece[] => [
  piece,
  ...piece.parts.flatMap((part) => within(part)),
]);

/** What holds the piece, innermost first. */
export function around(piece: Piece): Piece[] {
  const all: Piece[] = [];
  for (let outer = piece.parent; outer; outer = outer.parent) all.push(outer);
  return all;
}

export const contains = (outer: Piece, inner: Piece): boolean =>
  outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;

export const isOneOf = (piece: Piece | null | undefined, ...kinds: PieceKind[]): boolean =>
  kinds.some((kind) => kind === piece?.kind);

export const hasOperator = (piece: Piece | null | undefined, ...operators: string[]): boolean =>
  operators.includes(piece?.operator?.text ?? "");

export const isBinary = (piece: Piece | null | undefined, ...operators: string[]): boolean =>
  piece?.kind === "binary" && hasOperator(piece, ...operators);

export const isComparison = (piece: Piece | null | undefined): boolean =>
  isBinary(piece, "<", "<=", ">", ">=", "==", "!=");

export const isLoop = (piece: Piece): boolean => isOneOf(piece, "for", "while", "do", "range-for");
export const isJump = (piece: Piece | undefined): boolean =>
  isOneOf(piece, "return", "break", "continue", "goto");

/** A number or a character, perhaps with a minus or under a macro's name. */
export const isConstant = (piece: Piece): boolean =>
  piece.kind === "constant" ||
  (piece.kind === "macro" && /^\w+$/.test(piece.text)) ||
  (piece.kind === "unary" && hasOperator(piece, "-") && isConstant(piece.parts[0]));

/** The start of a `for` is not one here, since no other statement could stand beside it. */
export const isStatement = ({ role, parent }: Piece): boolean =>
  role === "body" || role === "otherwise" || (role === "items" && parent?.kind === "block");

/** What an `if` or its `else` runs, unless that is another `if`. */
export const isArm = (piece: Piece): boolean =>
  piece.parent?.kind === "if" && isStatement(piece) && piece.kind !== "if";

/** Whether only its truth is used. */
export const isTest = (piece: Piece): boolean =>
  (piece.role === "test" && piece.parent?.kind !== "switch") ||
  piece.parent?.kind === "logical" ||
  hasOperator(piece.parent, "!");

export const functionOf = (piece: Piece): Piece | undefined =>
  around(piece).find(({ kind }) => kind === "function");

export const statementOf = (piece: Piece): Piece | undefined =>
  [piece, ...around(piece)].find(isStatement);

export const loopsAround = (piece: Piece): Piece[] => around(piece).filter(isLoop);

/** Whether it stands in the brackets of a loop. */
export const isInLoopHeader = (piece: Piece): boolean => {
  const statement = statementOf(piece);
  return statement !== undefined && statement !== piece && isLoop(statement);
};

/** The statements of a body, with or without braces. */
export const itemsOf = (body: Piece): readonly Piece[] =>
  body.kind === "block" ? body.parts : [body];

/** The statements after this one in its block. */
export function following(statement: Piece): readonly Piece[] {
  const { parent } = statement;
  return parent?.kind === "block" ? parent.parts.slice(parent.parts.indexOf(statement) + 1) : [];
}

export function preceding(statement: Piece): readonly Piece[] {
  const { parent } = statement;
  return parent?.kind === "block" ? parent.parts.slice(0, parent.parts.indexOf(statement)) : [];
}

/** The expression that is the whole of a statement. */
export const effectOf = (statement: Piece): Piece | undefined =>
  statement.kind === "expression" && isStatement(statement) ? statement.parts[0] : undefined;

/** What an assignment or a step changes. */
export const targetOf = (piece: Piece | undefined): Piece | undefined =>
  isOneOf(piece, "assignment", "increment") ? piece?.parts[0] : undefined;

export const isTarget = (piece: Piece): boolean => targetOf(piece.parent ?? undefined) === piece;

/** The `a` of `a[i].x`. */
export function rootOf(piece: Piece): Piece {
  const isPath =
    isOneOf(piece, "subscript", "member") || (piece.kind === "unary" && hasOperator(piece, "*"));
  return isPath ? rootOf(piece.parts[0]) : piece;
}

/** The name of the function or method that a call calls. */
export function calledName(piece: Piece | null | undefined): string | undefined {
  const callee = piece?.kind === "call" ? piece.parts[0] : undefined;
  return callee && (callee.name?.text ?? callee.text.replace(/^std::/, ""));
}

export const argumentsOf = (call: Piece): Piece[] => partsOf(call, "operands");

export const namesIn = (piece: Piece): Piece[] =>
  within(piece).filter(({ kind, role }) => kind === "name" && role !== "callee");

export const mentions = (piece: Piece, name: string): boolean =>
  namesIn(piece).some(({ text }) => text === name);

export const nameOf = (piece: Piece): string => piece.name?.text ?? piece.text;

export const isSameCode = (a: Piece, b: Piece): boolean =>
  a.text.replace(/\s/g, "") === b.text.replace(/\s/g, "");

/** Fit to stand beside any operator. */
export const tight = (piece: Piece): string =>
  isOneOf(piece, "binary", "logical", "conditional", "assignment", "comma")
    ? `(${piece.text})`
    : piece.text;

/** The two sides of an operator, each with its own brackets. */
export function sidesOf({ text, start, operator }: Piece): [string, string] {
  const [from, to] = [operator?.start ?? start, operator?.end ?? start];
  return [text.slice(0, from - start).trimEnd(), text.slice(to - start).trimStart()];
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];
