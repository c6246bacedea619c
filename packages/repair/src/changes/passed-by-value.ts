import type { Piece } from "@mazestep/compiler";
import { prefix, replace, splice, suffix, type Edit } from "../source/edits";
import { argumentsOf, calledName, hasOperator, isOneOf, isTarget, nameOf } from "../source/pieces";
import { partsOf } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isPointer, isVoid } from "../source/types";
import { change, type Change } from "./change";

/** A function changes its own copy of a parameter, or shares one that should be its own. */
export function* passedByValue(piece: Piece, survey: Survey): Iterable<Change> {
  if (piece.role === "receiver" && piece.name && !isReference(piece) && isChanged(piece, survey))
    yield change(["passed-by-value", nameOf(piece)], 1, piece, prefix(piece.name, "&"));
  if (piece.kind !== "function" || nameOf(piece) === "main") return;
  const changed = partsOf(piece, "parameters").filter((each) => isChanged(each, survey));
  const copied = changed.filter((each) => !isReference(each) && !each.text.includes("["));
  const sets = [...copied.map((each) => [each]), ...(copied.length > 1 ? [copied] : [])];
  for (const set of sets) {
    const edits = set.flatMap((each) =>
      survey.isCpp ? byReference(each, survey) : byAddress(each, piece, survey),
    );
    yield change(["passed-by-value", nameOf(set[0])], isVoid(piece) ? 0.8 : 1.5, set[0], ...edits);
  }
  for (const shared of changed.filter(isReference)) {
    const edits = survey
      .twinsOf(shared)
      .filter(isReference)
      .map((twin) => {
        const at = twin.text.indexOf("&");
        return splice(twin, at, at + 1, /\w&\w/.test(twin.text) ? " " : "");
      });
    yield change(["shared-by-reference", nameOf(shared)], 2.5, shared, ...edits);
  }
}

const isReference = ({ text }: Piece): boolean => text.includes("&");

/** Writing through a pointer reaches the caller anyway, so only the pointer's own change counts. */
function isChanged(parameter: Piece, survey: Survey): boolean {
  const isCopy = (use: Piece): boolean => !isPointer(parameter) || isTarget(use);
  const isHandedOn = ({ parent, role }: Piece): boolean =>
    parent?.parent?.kind === "call"
      ? parent.role === "callee"
      : role === "operands" && calledName(parent) === "swap";
  return (
    survey.writesOf(parameter).some(isCopy) ||
    (survey.isCpp &&
      !isPointer(parameter) &&
      !parameter.text.includes("const") &&
      survey.usesOf(parameter).some(isHandedOn))
  );
}

const marked = (twin: Piece, mark: string): Edit =>
  twin.name ? prefix(twin.name, mark) : suffix(twin, ` ${mark}`);

function byReference(parameter: Piece, survey: Survey): Edit[] {
  return survey.twinsOf(parameter).map((twin) => marked(twin, "&"));
}

function byAddress(parameter: Piece, owner: Piece, survey: Survey): Edit[] {
  const index = partsOf(owner, "parameters").indexOf(parameter);
  const given = survey.callsOf(owner).flatMap((call) => argumentsOf(call).at(index) ?? []);
  const uses = survey.usesOf(parameter);
  return [
    ...survey.twinsOf(parameter).map((twin) => marked(twin, "*")),
    ...given.filter((each) => !uses.includes(each)).map((each) => prefix(each, "&")),
    ...uses.filter((use) => !given.includes(use)).map(throughPointer),
  ];
}

function throughPointer(use: Piece): Edit {
  const { parent, text } = use;
  if (parent?.kind === "unary" && hasOperator(parent, "&")) return replace(parent, text);
  if (parent?.kind === "member" && !isPointer(use))
    return replace(parent, `${text}->${nameOf(parent)}`);
  const isPostfix =
    isOneOf(parent, "member", "subscript", "increment") && parent?.start === use.start;
  return replace(use, isPostfix || hasOperator(parent, "/") ? `(*${text})` : `*${text}`);
}
