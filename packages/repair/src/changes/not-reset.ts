import type { Piece } from "@mazestep/compiler";
import { prefix, splice, suffix, type Edit } from "../source/edits";
import { bodyOf, contains, effectOf, functionOf, hasOperator, isConstant } from "../source/pieces";
import { isLoop, isStatement, itemsOf, loopsAround, mentions, nameOf } from "../source/pieces";
import { partOf, unique, within } from "../source/pieces";
import type { Survey } from "../source/survey";
import { isChangeable, isCount, isCString, isNumber, spelling } from "../source/types";
import { change, type Change } from "./change";

/** A variable keeps its value into the next round or call, or loses one that it should keep. */
export function* notReset(piece: Piece, survey: Survey): Iterable<Change> {
  const { layout } = survey;
  if (piece.kind === "declaration" && functionOf(piece)) yield* lifetime(piece, survey);
  if (piece.kind === "return") yield* afterRecursion(piece, survey);
  const start = effectOf(piece);
  const loop = loopsAround(piece).at(0);
  if (
    loop &&
    start &&
    hasOperator(start, "=") &&
    start.parts[0].kind === "name" &&
    isConstant(start.parts[1]) &&
    piece.parent === bodyOf(loop)
  )
    yield change(
      ["not-kept", start.parts[0].text],
      2.2,
      piece,
      layout.without(piece),
      layout.before(loop, piece.text),
    );
  if (!isLoop(piece) && (piece.kind !== "function" || nameOf(piece) === "main")) return;
  const body = bodyOf(piece);
  const isHeaderVariable = (variable: Piece): boolean =>
    piece.parts.some(
      (part) => part !== body && (contains(part, variable) || mentions(part, nameOf(variable))),
    );
  for (const variable of survey
    .inScope(body)
    .filter((each) => isChangeable(each) && !isHeaderVariable(each))) {
    const name = nameOf(variable);
    const isUsed = survey.usesOf(variable).some((use) => contains(body, use));
    const writes = survey.writesOf(variable).filter((use) => contains(body, use));
    const isChangedByCall =
      !functionOf(variable) && within(body).some((each) => survey.calleeOf(each));
    if (isNumber(variable) ? writes.length === 0 && !isChangedByCall : !isUsed && !isChangedByCall)
      continue;
    const isInner = writes.some(
      (use) => loopsAround(use)[0] !== piece && loopsAround(use).length > 0,
    );
    const doubt = isInner ? 1.7 : isLoop(piece) ? 2.9 : 3.3;
    const at = itemsOf(body).find((each) => mentions(each, name)) ?? piece;
    for (const [code, ...includes] of resets(variable, piece, survey)) {
      const reset = (more: number, edit: Edit): Change => ({
        ...change(["not-reset", name], doubt + more, piece, edit, ...includes),
        likeness: `reset ${code.replaceAll(name, "")}`,
      });
      yield reset(0, layout.atStart(body, code));
      if (at !== piece && at !== itemsOf(body)[0]) yield reset(0.1, layout.before(at, code));
    }
    // A run that is counted starts again where it is broken.
    for (const branch of isCount(variable) ? within(body).filter(({ kind }) => kind === "if") : [])
      for (const value of ["0", "1"]) yield* inBranch(branch, name, value, survey);
  }
}

function resets(variable: Piece, at: Piece, survey: Survey): [string, ...Edit[]][] {
  const name = nameOf(variable);
  const { type } = variable;
  const elements = type?.kind === "struct" ? type.record.elements : undefined;
  if (elements?.role === "text") return [[`${name}.clear();`]];
  if (elements?.role === "list")
    return [
      [`${name}.clear();`],
      ...(isNumber(elements) ? [[`${name}.assign(${name}.size(), 0);`] as [string]] : []),
    ];
  if (elements) return [[`while (!${name}.empty()) ${name}.pop();`]];
  if (type?.kind === "array") {
    const clear: [string, ...Edit[]] = [
      `memset(${name}, 0, sizeof ${name});`,
      ...survey.layout.including(at, "string.h"),
    ];
    return isCString(variable) ? [[`${name}[0] = '\\0';`], clear] : [clear];
  }
  const given = [
    partOf(variable, "initialiser"),
    ...survey
      .usesOf(variable)
      .map(({ parent }) =>
        hasOperator(parent, "=") && parent && parent.end < at.start && parent.parts[0].text === name
          ? parent.parts[1]
          : undefined,
      ),
  ];
  const starts = given.flatMap((value) =>
    value && survey.isInReach(value, bodyOf(at)) ? value.text : [],
  );
  return unique([...starts, ...survey.plainValues(variable).slice(0, 2)]).map((value) => [
    `${name} = ${value};`,
  ]);
}

function* inBranch(branch: Piece, name: string, value: string, survey: Survey): Iterable<Change> {
  const { layout } = survey;
  const code = `${name} = ${value};`;
  const otherwise = partOf(branch, "otherwise");
  const reset = (edit: Edit): Change => change(["not-reset", name], 3.9, branch, edit);
  yield reset(layout.atEnd(bodyOf(branch), code));
  if (otherwise?.kind !== "if")
    yield reset(otherwise ? layout.atEnd(otherwise, code) : suffix(branch, ` else ${code}`));
}

function* lifetime(declaration: Piece, survey: Survey): Iterable<Change> {
  const variable = partOf(declaration, "declarators");
  const loop = loopsAround(declaration).at(0);
  if (!variable || !isStatement(declaration)) return;
  const name = nameOf(variable);
  const value = partOf(variable, "initialiser");
  const { layout } = survey;
  if (declaration.text.startsWith("static "))
    yield change(
      ["not-reset", name],
      1.5,
      declaration,
      splice(declaration, 0, "static ".length, ""),
    );
  else if (loop && (value ? isConstant(value) || value.kind === "list" : !isNumber(variable)))
    yield change(
      ["not-kept", name],
      2.5,
      declaration,
      layout.without(declaration),
      layout.before(loop, declaration.text),
    );
  else if (value && isConstant(value) && nameOf(functionOf(declaration) ?? variable) !== "main")
    yield change(["not-kept", name], 4.4, declaration, prefix(declaration, "static "));
}

/** A recursion that builds its answer in a static or a global leaves it there for the next. */
function* afterRecursion(result: Piece, survey: Survey): Iterable<Change> {
  const [owner, value] = [functionOf(result), result.parts.at(0)];
  const variable = value?.kind === "name" ? survey.variableOf(value) : undefined;
  if (!owner || !variable || !isNumber(variable) || !survey.recurses(owner)) return;
  if (functionOf(variable) && !variable.specifiers?.text.includes("static")) return;
  const [name, answer] = [nameOf(variable), survey.freeName(result, "answer", "result")];
  const start = partOf(variable, "initialiser")?.text ?? "0";
  const code = [
    `${spelling(variable)} ${answer} = ${name};`,
    `${name} = ${start};`,
    `return ${answer};`,
  ];
  yield change(["not-reset", name], 1.7, variable, survey.layout.instead(result, ...code));
}
