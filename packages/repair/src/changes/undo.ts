import type { Piece } from "@mazestep/compiler";
import { edited, replace, withOperator, type Edit } from "../source/edits";
import { calledName, effectOf, following, hasOperator, isJump, isOneOf } from "../source/pieces";
import { isSameCode, preceding, rootOf, targetOf, unique, within } from "../source/pieces";
import { isPrinting } from "../source/streams";
import type { Survey } from "../source/survey";
import { isCppString, isNumber, spelling } from "../source/types";
import { change, type Change } from "./change";
import { constantsFor } from "./constants-for";

const INVERSES: Readonly<Partial<Record<string, string>>> = {
  "++": "--",
  "--": "++",
  "+=": "-=",
  "-=": "+=",
  "*=": "/=",
  "^=": "^=",
  "|=": "^=",
};

/** A choice that is made before a recursive call must be taken back after it, and only then. */
export function* undo(piece: Piece, survey: Survey): Iterable<Change> {
  const effect = effectOf(piece);
  if (!effect || isPrinting(effect) || survey.recurses(piece)) return;
  const subject = subjectOf(effect);
  if (!subject) return;
  const name = rootOf(subject).text;
  const isOnSubject = (statement: Piece): boolean =>
    within(statement).some((each) => {
      const other = each.role === "expression" && subjectOf(each);
      return other && isSameCode(other, subject);
    });
  yield* wrongUndo(piece, name, survey);
  const later = following(piece);
  const calls = later.filter((each) => survey.recurses(each) && each.kind !== "return");
  if (calls.length === 0) return;
  const doubt = later.some(isOnSubject) ? 3 : 1;
  const last = later[later.length - 1];
  const places = unique([...calls, isJump(last) ? later[later.length - 2] : last]);
  for (const [index, place] of places.entries()) {
    const add = (...edits: Edit[]): Change => ({
      ...change(["not-undone", name], doubt + index / 10, piece, ...edits),
      likeness: `undo ${index}`,
    });
    for (const code of undoings(effect, subject, survey))
      yield add(survey.layout.after(place, code));
    if (!hasOperator(effect, "=") || !isNumber(subject)) continue;
    const old = survey.freeName(piece, "old", "before");
    const saving = survey.layout.before(piece, `${spelling(subject)} ${old} = ${subject.text};`);
    yield {
      ...add(saving, survey.layout.after(place, `${subject.text} = ${old};`)),
      doubt: doubt + 0.5,
      likeness: "save",
    };
  }
  // An early return, as at a solution, can skip an undo that is there.
  const undone = later.find((each) => each.kind === "expression" && isOnSubject(each));
  for (const leaving of undone ? later.slice(0, later.indexOf(undone)).flatMap(within) : [])
    if (undone && isOneOf(leaving, "return", "continue"))
      yield change(["not-undone", name], 1.5, leaving, survey.layout.before(leaving, undone.text));
}

function* wrongUndo(statement: Piece, name: string, survey: Survey): Iterable<Change> {
  const earlier = preceding(statement);
  const call = earlier.findIndex((each) => survey.recurses(each));
  for (const made of earlier.slice(0, Math.max(0, call)).flatMap((each) => effectOf(each) ?? [])) {
    const subject = subjectOf(made);
    if (!subject || isPrinting(made) || rootOf(subject).text !== name) continue;
    yield change(["wrong-undo", name], 2, statement, survey.layout.without(statement));
    for (const code of undoings(made, subject, survey))
      yield change(["wrong-undo", name], 1.5, statement, replace(statement, code));
  }
}

/** What the statement changes. */
function subjectOf(effect: Piece): Piece | undefined {
  if (effect.kind !== "call") return targetOf(effect);
  const [callee, first] = [effect.parts[0], effect.parts.at(1)];
  if (callee.kind === "member") return callee.parts[0];
  return hasOperator(first, "&") ? first?.parts[0] : first;
}

function undoings(effect: Piece, subject: Piece, survey: Survey): string[] {
  const { text } = subject;
  const called = calledName(effect);
  if (called === "push_back" || (isCppString(subject) && hasOperator(effect, "+=")))
    return [`${text}.pop_back();`];
  if (called === "push" && effect.parts[0].kind === "member") return [`${text}.pop();`];
  if (called === "insert") return [`${effect.text.replace("insert", "erase")};`];
  if (called !== undefined) return /swap/i.test(called) ? [`${effect.text};`] : [];
  const inverse = INVERSES[effect.operator?.text ?? ""];
  if (inverse) return [`${edited(effect.text, [withOperator(effect, inverse)], effect.start)};`];
  const steps = within(subject).filter(({ kind }) => kind === "increment");
  if (steps.length > 0) return steps.flatMap((step) => undoings(step, step.parts[0], survey));
  const values = [...constantsFor(subject, survey), ...survey.plainValues(subject).slice(0, 2)];
  return unique(values)
    .filter((value) => value !== effect.parts[1].text)
    .map((value) => `${text} = ${value};`);
}
