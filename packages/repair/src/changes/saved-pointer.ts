import { declarationText, type CType, type Piece } from "@mazestep/compiler";
import { effectOf, hasOperator, isBinary, isLoop, isOneOf, nameOf } from "../source/pieces";
import { namesIn, partOf, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { elementOf, isAlike, isCount, isCString, isPointer, membersOf } from "../source/types";
import { spelling } from "../source/types";
import { change, type Change } from "./change";

/** `best = path` keeps no copy, whether they are pointers or structs that hold one. */
export function* savedPointer(piece: Piece, survey: Survey): Iterable<Change> {
  const save = effectOf(piece);
  if (save?.kind !== "assignment" || !hasOperator(save, "=")) return;
  const [to, from] = save.parts;
  if (!isOneOf(from, "name", "member", "subscript", "unary")) return;
  const kept = survey.variableOf(to);
  if (kept && kept === survey.variableOf(from) && to.kind === "name") return;
  const mistake = ["saved-pointer", from.text] as const;
  for (const { doubt, code, headers } of copiesOf(piece, to, from, survey)) {
    const includes = headers.flatMap((header) => survey.layout.including(piece, header));
    yield change(mistake, doubt, piece, survey.layout.instead(piece, ...code), ...includes);
  }
}

interface Copy {
  readonly doubt: number;
  readonly code: readonly string[];
  readonly headers: readonly string[];
}

/** A block that two pointers are to hold apart. */
interface Block {
  readonly to: string;
  readonly from: string;
  readonly element: CType;
}

/** For a copy that has no room of its own, where the program names no larger length. */
const LEAST_ROOM = 100;

function* copiesOf(save: Piece, to: Piece, from: Piece, survey: Survey): Iterable<Copy> {
  const element = isPointer(to) && isAlike(to, from) ? elementOf(to) : null;
  if (element?.kind === "struct" && !survey.isCpp)
    yield { doubt: 4, code: [`*${to.text} = *${from.text};`], headers: [] };
  if (element && !isLinked(element)) {
    const block = { to: to.text, from: from.text, element };
    if (isCString(to)) yield* withRoom(save, block, `strlen(${from.text}) + 1`, 0.5, survey);
    for (const [length, doubt] of lengthsOf(save, to, from, survey))
      yield* withRoom(save, block, length, doubt, survey);
  }
  const members = to.type?.kind === "struct" ? membersOf(to) : [];
  const [ours, theirs] = [to, from].map((side) =>
    hasOperator(side, "*") ? `${side.parts[0].text}->` : `${side.text}.`,
  );
  for (const pointer of members) {
    if (pointer.type.kind !== "pointer" || isLinked(pointer.type.target)) continue;
    const block = {
      to: ours + pointer.name,
      from: theirs + pointer.name,
      element: pointer.type.target,
    };
    const rest = members
      .filter((each) => each !== pointer)
      .map(({ name }) => `${ours}${name} = ${theirs}${name};`);
    for (const { name } of members.filter(isCount))
      for (const length of [theirs + name, `${theirs}${name} + 1`])
        for (const copy of withRoom(save, block, length, 0.5, survey))
          yield { ...copy, code: [...copy.code, ...rest] };
  }
}

/** The nodes of a list are meant to be shared. */
function isLinked(type: CType): boolean {
  return membersOf({ type }).some((member) => isAlike({ type: elementOf(member) }, { type }));
}

/**
 * The bounds of loops over either block come first, and then an array's own length. Any other count
 * in reach comes last, since a wrong one may pass a few cases by luck.
 */
function lengthsOf(save: Piece, to: Piece, from: Piece, survey: Survey): Map<string, number> {
  const lengths = new Map<string, number>();
  const add = (length: string, doubt: number): unknown =>
    lengths.has(length) || lengths.set(length, doubt);
  const inScope = survey.inScope(save);
  for (const loop of survey.pieces.filter(isLoop)) {
    const test = partOf(loop, "test");
    if (!test || !isBinary(test, "<", "<=")) continue;
    const [counter, bound] = test.parts;
    const isIndexed = ({ kind, parts }: Piece): boolean =>
      kind === "subscript" &&
      [to, from].some((side) => nameOf(side) === nameOf(parts[0])) &&
      parts[1].text === counter.text;
    const isInReach = namesIn(bound).every(({ text }) =>
      inScope.some((each) => nameOf(each) === text),
    );
    if (isInReach && within(loop).some(isIndexed))
      add(hasOperator(test, "<") ? bound.text : `${bound.text} + 1`, 0);
  }
  const declared = from.kind === "name" ? survey.variableOf(from)?.type : from.type;
  if (declared?.kind === "array" && declared.length) add(String(declared.length), 0.8);
  const siblings = from.kind === "member" ? membersOf(from.parts[0]).filter(isCount) : [];
  const path = from.text.slice(0, -nameOf(from).length);
  for (const count of [
    ...siblings.map(({ name }) => path + name),
    ...inScope.filter(isCount).map(nameOf),
  ]) {
    add(count, 1.5);
    add(`${count} + 1`, 2);
  }
  return lengths;
}

/** The pointer may have a block already, or need one. */
function* withRoom(
  save: Piece,
  { to, from, element }: Block,
  length: string,
  doubt: number,
  survey: Survey,
): Iterable<Copy> {
  const k = survey.freeName(save, "k", "i", "j", "at");
  const isText = length.startsWith("strlen(");
  const copy = isText
    ? `strcpy(${to}, ${from});`
    : `for (int ${k} = 0; ${k} < ${length}; ${k}++) ${to}[${k}] = ${from}[${k}];`;
  const headers = isText ? ["string.h"] : [];
  yield { doubt, code: [copy], headers };
  const count = length.includes(" ") ? `(${length})` : length;
  const allocation = survey.isCpp
    ? [`delete[] ${to};`, `${to} = new ${spelling({ type: element })}[${length}];`]
    : [`${to} = realloc(${to}, ${count} * sizeof *${to});`];
  yield {
    doubt: doubt + 0.1,
    code: [...allocation, copy],
    headers: survey.isCpp ? headers : [...headers, "stdlib.h"],
  };
  if (isText && !survey.isCpp)
    yield { doubt: doubt + 0.2, code: [`${to} = strdup(${from});`], headers };
  const room = survey.pieces.reduce(
    (most, { type }) => Math.max(most, (type?.kind === "array" && type.length) || 0),
    LEAST_ROOM,
  );
  const name = survey.freeName(save, "saved", "copy");
  const own = `static ${declarationText({ kind: "array", element, length: room }, name)};`;
  yield { doubt: doubt + 0.3, code: [own, `${to} = ${name};`, copy], headers };
}
