import { passedAs } from "../../shapes/roles";
import { valueIn } from "../../shapes/subscripts";
import {
  operationsOf,
  variableIn,
  variablesUnder,
  type Operation,
  type Term,
} from "../../shapes/terms";
import { activationsOf, type Variable } from "../../shapes/variables";
import type { Study } from "../../study/facts";
import { codesInRecursion } from "./recursion";

/** How a recursion chooses the values that it puts in a sequence. */
export interface Choices {
  /** The variables whose value is put in. */
  readonly candidates: readonly Variable[];
  /** Whether values are measured against indexes or each other, as coordinates are. */
  readonly areCoordinates: boolean;
}

export function choicesOf(study: Study, sequence: Variable): Choices {
  const { program } = study.recording;
  const all = operationsOf(program);
  const operations = [...codesInRecursion(study)].flatMap((code) => all.get(code) ?? []);
  const links = [...all.values()]
    .flat()
    .flatMap((operation) =>
      operation.kind === "call"
        ? operation.callee.parameters
            .flatMap((root) => variablesUnder(program, root))
            .map((parameter) => [parameter, variableIn(passedAs(program, operation, parameter))])
        : [],
    );
  for (const local of program.functions.flatMap(({ locals }) => locals)) {
    if (!local.captures) continue;
    const outer = variablesUnder(program, local.captures);
    links.push(...variablesUnder(program, local).map((inner, i) => [inner, outer.at(i) ?? null]));
  }
  /** With all that they are passed as, and passed from. */
  function passedOn(first: readonly (Variable | null)[]): Set<Variable | null> {
    const group = new Set(first.filter(Boolean));
    for (const member of group)
      for (const link of links)
        if (link[1] && link.includes(member)) link.forEach((each) => group.add(each));
    return group;
  }

  const names = passedOn([sequence]);
  const isElement = (term: Term): term is Extract<Term, { kind: "element" }> =>
    term.kind === "element" && names.has(variableIn(term.of));
  const stored = operations.flatMap((operation) =>
    operation.kind === "store" && isElement(operation.target) ? [variableIn(operation.value)] : [],
  );
  const values = passedOn(stored);
  const indexes = passedOn(
    operations.flatMap((operation) =>
      operation.kind === "element" && isElement(operation) ? [variableIn(operation.index)] : [],
    ),
  );
  const isValue = (term: Term): boolean => isElement(term) || values.has(variableIn(term));
  const isPlace = (term: Term): boolean => indexes.has(variableIn(term)) && !isValue(term);
  const isRise = (term: Operation | Term): boolean =>
    isSum(term) &&
    term.operator === "-" &&
    [term.left, term.right].every((each) => each.kind === "variable" && !isValue(each)) &&
    [term.left, term.right].some(isPlace);
  const rises = operations.flatMap((operation) =>
    operation.kind === "store" && isRise(operation.value)
      ? (variableIn(operation.target) ?? [])
      : [],
  );
  const isIndex = (term: Term): boolean =>
    isPlace(term) || (term.kind === "variable" && rises.includes(term.variable));
  const sums = operations.filter(isSum);
  const isRun = ({ operator, left, right }: (typeof sums)[number]): boolean =>
    operator === "-" && isValue(left) && isValue(right);
  const isDiagonal = (sum: Term): boolean =>
    termsOf(sum).some(isValue) && termsOf(sum).some(isIndex);
  return {
    candidates: [...values].flatMap((each) => each ?? []),
    areCoordinates: (sums.some(isRun) && sums.some(isRise)) || sums.some(isDiagonal),
  };
}

const isSum = (term: Operation | Term): term is Extract<Term, { kind: "arithmetic" }> =>
  term.kind === "arithmetic" && "+-".includes(term.operator);

const termsOf = (term: Term): Term[] =>
  isSum(term) ? [...termsOf(term.left), ...termsOf(term.right)] : [term];

/** The first value of a variable that only counts up by one from a constant. Else null. */
export function firstTried(study: Study, candidate: Variable): number | null {
  const operations = candidate.code && operationsOf(study.recording.program).get(candidate.code);
  const stores = (operations ?? []).flatMap((operation) =>
    operation.kind === "store" && variableIn(operation.target) === candidate
      ? [operation.value]
      : [],
  );
  const isNext = (term: Term): boolean =>
    isSum(term) &&
    term.operator === "+" &&
    variableIn(term.left) === candidate &&
    term.right.kind === "constant" &&
    term.right.value === 1;
  const starts = stores.filter((term) => !isNext(term));
  return starts.length === 1 && starts[0].kind === "constant" ? starts[0].value : null;
}

/** The `n` of `for (c = 0; c < n; c++)` or of `for (c = 1; c <= n; c++)`, at this step. Else 0. */
export function countTried({ recording }: Study, candidate: Variable, step: number): number {
  const operations = candidate.code && operationsOf(recording.program).get(candidate.code);
  const test = operations?.find(
    (operation) => operation.kind === "compare" && variableIn(operation.left) === candidate,
  );
  if (test?.kind !== "compare" || test.right.kind !== "variable") return 0;
  return recording.read(step, (reader) => {
    const call = activationsOf(reader).find(({ frame }) => frame.code === candidate.code);
    return (call && valueIn(reader, call, test.right)) ?? 0;
  });
}
