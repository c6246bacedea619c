import type { Piece } from "@mazestep/compiler";
import type { Edit } from "../source/edits";
import { bodyOf, contains, effectOf, functionOf, hasOperator, isBinary } from "../source/pieces";
import { isConstant, isJump, isLoop, isArm, itemsOf, loopsAround } from "../source/pieces";
import { nameOf, namesIn, partOf, statementOf, targetOf, unique, within } from "../source/pieces";
import { isReadInto } from "../source/streams";
import type { Survey } from "../source/survey";
import { elementOf, isAlike, isChangeable, isCount, isNumber, isPointer } from "../source/types";
import { change, type Change } from "./change";

/** A statement is missing that moves a loop on, or brings a variable up to date. */
export function* missingUpdate(piece: Piece, survey: Survey): Iterable<Change> {
  if (isLoop(piece)) yield* missingStep(piece, survey);
  const isBranch = isArm(piece);
  const isRound = piece.role === "body" && piece.parent !== null && isLoop(piece.parent);
  if (
    !piece.parent ||
    !(isBranch || isRound) ||
    (loopsAround(piece).length === 0 && !survey.recurses(functionOf(piece) ?? piece))
  )
    return;
  const { layout } = survey;
  const test = partOf(piece.parent, "test");
  const last = itemsOf(piece).at(-1);
  const add = (name: string, doubt: number, code: string): Change =>
    change(
      ["missing-update", name],
      doubt,
      piece.parent ?? piece,
      last && isJump(last) ? layout.before(last, code) : layout.atEnd(piece, code),
    );
  const ranked =
    isBranch && test ? within(test).filter((each) => isBinary(each, "<", ">", "<=", ">=")) : [];
  for (const { parts } of ranked)
    for (const [best, rival] of [parts, [parts[1], parts[0]]])
      if (best.kind === "name" && isChangeable(best) && !isConstant(rival))
        yield add(best.text, 2.6, `${best.text} = ${rival.text};`);

  // The best so far is handed down before it is replaced.
  const replaced = isBranch
    ? itemsOf(piece).filter(
        (each) => hasOperator(effectOf(each), "=") && targetOf(effectOf(each))?.kind === "name",
      )
    : [];
  for (const statement of replaced) {
    const [old] = statement.parts[0].parts;
    for (const heir of survey
      .inScope(piece)
      .filter((each) => isAlike(each, old) && isChangeable(each) && nameOf(each) !== old.text))
      yield change(
        ["missing-update", nameOf(heir)],
        3.8,
        piece.parent,
        layout.before(statement, `${nameOf(heir)} = ${old.text};`),
      );
  }

  const variables = survey.inScope(piece).filter((each) => isNumber(each) || isPointer(each));
  const isAssignedHere = (variable: Piece): boolean =>
    survey
      .writesOf(variable)
      .some((use) => statementOf(use)?.parent === piece || statementOf(use) === piece);
  for (const variable of variables.filter(
    (each) => !isAssignedHere(each) && each.role === "declarators" && isChangeable(each),
  )) {
    const name = nameOf(variable);
    // One that no loop ever changes is more likely to lack its update.
    const isStill = !survey
      .writesOf(variable)
      .some((use) => loopsAround(use).length > 0 || isReadInto(use));
    const doubt = isStill ? 3.5 : 5.4;
    if (isCount(variable))
      yield* [add(name, doubt - 0.2, `${name}++;`), add(name, doubt + 0.2, `${name}--;`)];
    if (isBranch)
      for (const value of survey.plainValues(variable).slice(0, 2))
        yield add(name, doubt + 0.1, `${name} = ${value};`);
    const elements = test
      ? within(piece.parent).filter(
          (each) =>
            each.kind === "subscript" && isAlike(each, variable) && survey.isInReach(each, piece),
        )
      : [];
    const values = [
      ...variables.filter((each) => each !== variable && isAlike(each, variable)).map(nameOf),
      ...elements.map(({ text }) => text),
    ];
    for (const value of unique(values)) yield add(name, doubt + 0.7, `${name} = ${value};`);
  }
}

function* missingStep(loop: Piece, survey: Survey): Iterable<Change> {
  const { layout } = survey;
  const test = partOf(loop, "test");
  if (!test || partOf(loop, "next")) return;
  const body = bodyOf(loop);
  const branches = within(body).filter(isArm);
  for (const variable of unique(namesIn(test).flatMap((use) => survey.variableOf(use) ?? []))) {
    const name = nameOf(variable);
    const writes = survey.writesOf(variable).filter((use) => contains(loop, use));
    const step = (doubt: number, edit: Edit): Change =>
      change(["missing-step", name], doubt, loop, edit);
    const own = writes
      .flatMap((use) => statementOf(use) ?? [])
      .filter(({ kind }) => kind === "expression")
      .map(({ text }) => text);
    for (const code of unique([...own, ...stepsOf(variable, survey)])) {
      yield step(writes.length === 0 ? 1.8 : 4.6, layout.atEnd(body, code));
      for (const branch of branches) {
        const last = itemsOf(branch).at(-1);
        if (last?.kind === "continue") yield step(1.6, layout.before(last, code));
        else if (!isJump(last) && !writes.some((use) => contains(branch, use)))
          yield step(3.4, layout.atEnd(branch, code));
      }
    }
  }
}

function stepsOf(variable: Piece, survey: Survey): string[] {
  const name = nameOf(variable);
  const reading = survey
    .usesOf(variable)
    .filter(isReadInto)
    .flatMap((use) => statementOf(use) ?? []);
  const again = reading.filter(({ kind }) => kind === "expression").map(({ text }) => text);
  if (isNumber(variable))
    return [`${name}++;`, `${name}--;`, `${name} /= 10;`, `${name} /= 2;`, ...again];
  const node = elementOf(variable);
  if (variable.type?.kind === "struct" && variable.type.record.elements) return [`${name}.pop();`];
  if (!isPointer(variable)) return [];
  if (node?.kind !== "struct") return [`${name}++;`];
  return (node.record.members ?? [])
    .filter((member) => isAlike(member, variable))
    .map((link) => `${name} = ${name}->${link.name};`);
}
