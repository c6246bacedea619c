import type { Piece } from "@mazestep/compiler";
import { edited, withOperator } from "../source/edits";
import { bodyOf, calledName, contains, effectOf, hasOperator, isBinary } from "../source/pieces";
import { isLoop, itemsOf, mentions, nameOf, namesIn, partOf, partsOf } from "../source/pieces";
import { preceding, targetOf, within } from "../source/pieces";
import { isReadInto } from "../source/streams";
import type { Survey } from "../source/survey";
import { change, type Change } from "./change";

/** A loop goes on with a value that is out of date. */
export function* stale(piece: Piece, survey: Survey): Iterable<Change> {
  if (!isLoop(piece)) return;
  const { layout } = survey;
  const body = bodyOf(piece);
  const changesInLoop = (use: Piece): boolean => {
    const variable = survey.variableOf(use);
    return (
      variable !== undefined && survey.writesOf(variable).some((write) => contains(piece, write))
    );
  };
  // It is worked out once, from what the loop changes.
  for (const statement of preceding(piece)) {
    const effect = effectOf(statement);
    const made = hasOperator(effect, "=") && effect ? [effect] : partsOf(statement, "declarators");
    for (const each of made) {
      const value = partOf(each, "initialiser") ?? partOf(each, "right");
      const name = nameOf(targetOf(each) ?? each);
      if (!value || !mentions(piece, name) || !namesIn(value).some(changesInLoop)) continue;
      const code = `${name} = ${value.text};`;
      const doubt = value.kind === "name" ? 3.4 : 2;
      yield change(["out-of-date", name], doubt, statement, layout.atStart(body, code));
      yield change(["out-of-date", name], doubt + 0.1, statement, layout.atEnd(body, code));
    }
  }
  // The value that ends the input is used before the loop tests it.
  const test = partOf(piece, "test");
  const isTested = (use: Piece): boolean =>
    test !== undefined && isReadInto(use) && mentions(test, use.text);
  const reading = itemsOf(body)
    .slice(0, -1)
    .find((each) => each.kind === "expression" && namesIn(each).some(isTested));
  if (test && reading) {
    const ends = isBinary(test, "!=")
      ? edited(test.text, [withOperator(test, "==")], test.start)
      : `!(${test.text})`;
    yield change("end-marker", 1.5, reading, layout.after(reading, `if (${ends}) break;`));
  }
  yield* skipped(piece, survey);
}

/** After a removal the next element slides into the place that the loop has just left. */
function* skipped(loop: Piece, { layout }: Survey): Iterable<Change> {
  const [test, next] = [partOf(loop, "test"), partOf(loop, "next")];
  if (!test || !next || !hasOperator(next, "++")) return;
  for (const statement of within(bodyOf(loop))) {
    const effect = effectOf(statement);
    const shrunk = hasOperator(effect, "--", "-=", "=") ? targetOf(effect) : undefined;
    const isRemoval =
      calledName(effect) === "erase" || (shrunk !== undefined && mentions(test, shrunk.text));
    if (isRemoval)
      yield change(
        "skipped-element",
        1.8,
        statement,
        layout.after(statement, `${next.parts[0].text}--;`),
      );
  }
}
