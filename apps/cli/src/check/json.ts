import { asText } from "@mazestep/messages";
import type { CaseMark, Mark } from "@mazestep/project/marking";
import type { Hint, HintSearch } from "@mazestep/repair";
import { findingAsJson } from "../run/finding";
import { hinter, markTeller } from "../voice";
import { explain } from "./reading";

/** Scripts rely on these names: see docs/command-line.md. */
export function markAsJson(mark: Mark, wantsHint: boolean): object {
  const { name, id, signed, isLate, twice, passed, cases, findings, problem, search } = mark;
  return {
    ...{ name, id, signed, late: isLate, twice, passed, total: cases.length },
    cases: cases.map(caseAsJson),
    findings: findings.map(findingAsJson),
    problem: problem ? explain(problem) : mark.mains && asText(markTeller.cause(mark)),
    ...(wantsHint && { hint: search ? hintAsJson(search) : null, search: search?.outcome }),
  };
}

function caseAsJson({ name, verdict, difference, breach }: CaseMark): object {
  if (breach) return { name, verdict, rule: breach.rule };
  if (verdict !== "wrong" || !difference) return { name, verdict };
  const [printed, expected] = [difference.printed, difference.expected].map(
    (word) => word && { text: word.text, line: word.line },
  );
  return { name, verdict, printed, expected };
}

function hintAsJson(search: HintSearch): object | null {
  if (search.outcome !== "found") return null;
  const told = ({ file, line, mistake }: NonNullable<Hint["second"]>): object => {
    return { file, line, kind: mistake.kind, message: asText(hinter.mistake(mistake)) };
  };
  const { second, files } = search.hint;
  return { ...told(search.hint), ...(second && { second: told(second) }), files };
}
