import type { Piece } from "@mazestep/compiler";
import { edited, replace, suffix } from "../source/edits";
import { effectOf, functionOf, hasOperator, isBinary, isConstant } from "../source/pieces";
import { isSameCode, isArm, isTarget, itemsOf, mentions, nameOf } from "../source/pieces";
import { partOf, partsOf, tight, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isNumber } from "../source/types";
import { change, type Change } from "./change";

/** The usual way is there, and what it leaves over is forgotten. */
export function* leftovers(piece: Piece, survey: Survey): Iterable<Change> {
  if (piece.kind === "while") yield* restOfLists(piece, survey);
  if (piece.kind === "if") yield* runnerUp(piece, survey);
  if (piece.kind === "return") yield* oddHalf(piece, survey);
}

/** A loop over two lists ends with the shorter. */
function* restOfLists(loop: Piece, { layout }: Survey): Iterable<Change> {
  const [test, body] = loop.parts;
  const choice = itemsOf(body).find(({ kind }) => kind === "if");
  if (!hasOperator(test, "&&") || !choice) return;
  const branches = within(choice).filter(isArm);
  const loops = test.parts.flatMap((side) => {
    const steps = (each: Piece): boolean => isTarget(each) && mentions(side, each.text);
    const branch = branches.find((each) => within(each).some(steps));
    const shared = itemsOf(body).slice(itemsOf(body).indexOf(choice) + 1);
    const code = branch ? [...itemsOf(branch), ...shared].map(({ text }) => text) : [];
    return branch
      ? `while (${side.text}) ${code.length > 1 ? `{ ${code.join(" ")} }` : code.join()}`
      : [];
  });
  for (const added of [...loops.map((each) => [each]), ...(loops.length > 1 ? [loops] : [])])
    yield change("rest-of-list", 2.5 + added.length / 10, loop, layout.after(loop, ...added));
}

/** `second = best; best = x;` misses a value that lies between the two. */
function* runnerUp(branch: Piece, { layout }: Survey): Iterable<Change> {
  const [test, body] = branch.parts;
  if (!isBinary(test, "<", ">", "<=", ">=") || partOf(branch, "otherwise")) return;
  for (const handing of itemsOf(body).flatMap((each) => effectOf(each) ?? [])) {
    const [second, best] = handing.parts;
    const ranked = hasOperator(handing, "=") && test.parts.find((side) => isSameCode(side, best));
    const rival = test.parts.find((side) => side !== ranked);
    if (!ranked || !rival) continue;
    const beats = edited(test.text, [replace(ranked, second.text)], test.start);
    const gap = layout.gapAt(branch);
    for (const condition of [beats, `${beats} && ${rival.text} != ${best.text}`])
      yield change(
        ["runner-up", second.text],
        2.2,
        branch,
        suffix(branch, `${gap}else if (${condition}) ${second.text} = ${rival.text};`),
      );
  }
}

/** A recursion that halves a count loses one where the count is odd. */
function* oddHalf(result: Piece, survey: Survey): Iterable<Change> {
  const owner = functionOf(result);
  const value = result.parts.at(0);
  if (!owner || !value || !isNumber(owner) || isConstant(value)) return;
  const halved = within(owner).find(
    (each) =>
      isBinary(each, "/") && each.parts[1].text === "2" && survey.isRecursive(each.parent ?? each),
  );
  if (!halved) return;
  const count = halved.parts[0];
  for (const other of partsOf(owner, "parameters").filter(
    (each) => isNumber(each) && nameOf(each) !== count.text,
  ))
    for (const operator of ["*", "+"]) {
      const code = `if (${tight(count)} % 2 != 0) return ${value.text} ${operator} ${nameOf(other)};`;
      yield change(["odd-half", count.text], 2.8, result, survey.layout.before(result, code));
    }
}
