import { typeName, type CType, type Member, type Piece } from "@mazestep/compiler";

type Typed = Pick<Piece, "type">;

export const isInteger = ({ type }: Typed): boolean => type?.kind === "integer";
export const isFloat = ({ type }: Typed): boolean => type?.kind === "float";
export const isNumber = (piece: Typed): boolean => isInteger(piece) || isFloat(piece);
export const isPointer = ({ type }: Typed): boolean => type?.kind === "pointer";
export const isVoid = ({ type }: Typed): boolean => type?.kind === "void";

export const isBool = ({ type }: Typed): boolean =>
  type?.kind === "integer" && /bool/i.test(type.name);

export const isCharacter = ({ type }: Typed): boolean =>
  type?.kind === "integer" && type.name.endsWith("char");

/** An integer that could count or index. */
export const isCount = (piece: Typed): boolean =>
  isInteger(piece) && !isBool(piece) && !isCharacter(piece);

export const isChangeable = ({ type }: Typed): boolean => !type?.isConst;

/** Of an array or a pointer. */
export function elementOf({ type }: Typed): CType | null {
  if (type?.kind === "array") return type.element;
  return type?.kind === "pointer" ? type.target : null;
}

export const isCString = (piece: Typed): boolean => isCharacter({ type: elementOf(piece) });

export const isCppString = ({ type }: Typed): boolean =>
  type?.kind === "struct" && type.record.elements?.role === "text";

/** Whether one could be mistaken for the other, and the program would still compile. */
export function isAlike(a: Typed, b: Typed): boolean {
  if (!a.type || !b.type) return false;
  if (isNumber(a)) return a.type.kind === b.type.kind && isCharacter(a) === isCharacter(b);
  if (a.type.kind === "struct") return b.type.kind === "struct" && a.type.record === b.type.record;
  const [ours, theirs] = [{ type: elementOf(a) }, { type: elementOf(b) }];
  return isAlike(ours, theirs) && (!isNumber(ours) || spelling(ours) === spelling(theirs));
}

/** The type as a declaration of a variable that can be changed would spell it. */
export function spelling({ type }: Typed): string {
  return type ? typeName({ ...type, isConst: false }) : "int";
}

/** The values that a variable of the type usually starts from, or a function gives up with. */
export function plainValues(piece: Typed, isCpp: boolean): string[] {
  if (isBool(piece) && (isCpp || piece.type?.alias === "bool")) return ["false", "true"];
  if (isPointer(piece)) return [isCpp ? "nullptr" : "NULL"];
  if (isCppString(piece)) return ['""'];
  if (isCount(piece)) return ["0", "1", "-1"];
  return isNumber(piece) ? ["0", "1"] : [];
}

/** Of a struct, or of one that is pointed to. The library's classes have none to show. */
export function membersOf(owner: Typed): readonly Member[] {
  const type = elementOf(owner) ?? owner.type;
  return type?.kind === "struct" && !type.record.isOpaque ? (type.record.members ?? []) : [];
}
