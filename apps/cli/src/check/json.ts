import { asText } from "@mazestep/messages";
import type { Case, CaseResult, Hint, HintSearch } from "@mazestep/repair";
import { findingAsJson } from "../run/json";
import { hinter } from "../voice";
import { passedIn, type Marked } from "./mark";

/** Scripts rely on these names: see docs/command-line.md. */
export function markedAsJson(marked: Marked, cases: readonly Case[], wantsHint: boolean): object {
  const counts = { name: marked.name, passed: passedIn(marked), total: cases.length };
  if ("problem" in marked) {
    return {
      ...counts,
      cases: cases.map(({ name }) => ({ name, verdict: "unreadable" })),
      findings: [],
      problem: marked.problem,
      ...(wantsHint && { hint: null }),
    };
  }
  const { results, search } = marked;
  return {
    ...counts,
    cases: results.cases.map(caseAsJson),
    findings: results.findings.map(findingAsJson),
    ...(search && { hint: hintAsJson(search), search: search.outcome }),
  };
}

function caseAsJson({ name, verdict, difference, breach }: CaseResult): object {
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
