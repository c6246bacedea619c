import { passedAs } from "../../shapes/roles";
import { valueIn } from "../../shapes/subscripts";
import { deedsOf, variableIn, variablesUnder, type Deed, type Term } from "../../shapes/terms";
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
  const all = deedsOf(program);
  const deeds = [...codesInRecursion(study)].flatMap((code) => all.get(code) ?? []);
  const links = [...all.values()]
    .flat()
    .flatMap((deed) =>
      deed.kind === "call"
        ? deed.callee.parameters
            .flatMap((root) => variablesUnder(program, root))
            .map((parameter) => [parameter, variableIn(passedAs(program, deed, parameter))])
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
  const stored = deeds.flatMap((deed) =>
    deed.kind === "store" && isElement(deed.target) ? [variableIn(deed.value)] : [],
  );
  const values = passedOn(stored);
  const indexes = passedOn(
    deeds.flatMap((deed) =>
      deed.kind === "element" && isElement(deed) ? [variableIn(deed.index)] : [],
    ),
  );
  const isValue = (term: Term): boolean => isElement(term) || values.has(variableIn(term));
  const isPlace = (term: Term): boolean => indexes.has(variableIn(term)) && !isValue(term);
  const isRise = (term: Deed | Term): boolean =>
    isSum(term) &&
    term.operator === "-" &&
    [term.left, term.right].every((each) => each.kind === "variable" && !isValue(each)) &&
    [term.left, term.right].some(isPlace);
  const rises = deeds.flatMap((deed) =>
    deed.kind === "store" && isRise(deed.value) ? (variableIn(deed.target) ?? []) : [],
  );
  const isIndex = (term: Term): boolean =>
    isPlace(term) || (term.kind === "variable" && rises.includes(term.variable));
  const sums = deeds.filter(isSum);
  const isRun = ({ operator, left, right }: (typeof sums)[number]): boolean =>
    operator === "-" && isValue(left) && isValue(right);
  const isDiagonal = (sum: Term): boolean =>
    termsOf(sum).some(isValue) && termsOf(sum).some(isIndex);
  return {
    candidates: [...values].flatMap((each) => each ?? []),
    areCoordinates: (sums.some(isRun) && sums.some(isRise)) || sums.some(isDiagonal),
  };
}

const isSum = (term: Deed | Term): term is Extract<Term, { kind: "arithmetic" }> =>
  term.kind === "arithmetic" && "+-".includes(term.operator);

const termsOf = (term: Term): Term[] =>
  isSum(term) ? [...termsOf(term.left), ...termsOf(term.right)] : [term];

/** The first value of a variable that only counts up by one from a constant. Else null. */
export function firstTried(study: Study, candidate: Variable): number | null {
  const deeds = candidate.code && deedsOf(study.recording.program).get(candidate.code);
  const stores = (deeds ?? []).flatMap((deed) =>
    deed.kind === "store" && variableIn(deed.target) === candidate ? [deed.value] : [],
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
  const deeds = candidate.code && deedsOf(recording.program).get(candidate.code);
  const test = deeds?.find(
    (deed) => deed.kind === "compare" && variableIn(deed.left) === candidate,
  );
  if (test?.kind !== "compare" || test.right.kind !== "variable") return 0;
  return recording.read(step, (reader) => {
    const call = activationsOf(reader).find(({ frame }) => frame.code === candidate.code);
    return (call && valueIn(reader, call, test.right)) ?? 0;
  });
}
