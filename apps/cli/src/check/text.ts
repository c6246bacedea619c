import { asText } from "@mazestep/messages";
import { groupsOf, type CaseMark, type Mark } from "@mazestep/project/marking";
import type { HintSearch, Word } from "@mazestep/repair";
import { findingAsLine } from "../run/finding";
import { hinter, markTeller } from "../voice";
import { explain } from "./reading";

/** A word is cut to this length, since an output with no space in it is one long word. */
const WORD_LENGTH = 60;

export function markAsLines(mark: Mark): string[] {
  const { name, problem, passed, cases, findings, search } = mark;
  const note = asText(markTeller.note(mark));
  const details = [
    ...(note ? [note] : []),
    ...(mark.mains ? [asText(markTeller.cause(mark))] : []),
    ...cases.flatMap(failureOf),
    ...findings.map(findingAsLine),
    ...(search ? hintLines(search) : []),
  ];
  const isCompiled = cases[0].verdict !== "compile-error";
  const score = isCompiled ? `${passed} of ${cases.length} right` : "it does not compile";
  const summary = problem ? `unreadable. ${explain(problem)}` : score;
  return [`${name}: ${summary}`, ...details.map((line) => `  ${line}`)];
}

/** Who passes, and who fails in the same way. */
export function summaryOf(marks: readonly Mark[]): string[] {
  const groups = groupsOf(marks);
  const right = groups.find(({ kind }) => kind === "right")?.marks.length ?? 0;
  const alike = groups.flatMap(({ kind, marks: members }, index) => {
    if (kind !== "fails" || members.length === 1) return [];
    const title = markTeller.word("group.fails", { number: index + 1, count: members.length });
    return `${title}: ${members.map(({ name }) => name).join(", ")}`;
  });
  return ["", markTeller.word("summary", { right, count: marks.length }), ...alike];
}

function quoted({ text }: Word): string {
  return JSON.stringify(text.length > WORD_LENGTH ? `${text.slice(0, WORD_LENGTH)}…` : text);
}

function failureOf({ name, verdict, difference, breach, steps }: CaseMark): string[] {
  if (breach) return [`case ${name}: wrong: ${asText(hinter.breach(breach))}`];
  if (verdict === "fault") return [`case ${name}: fault`];
  if (verdict === "limit") return [`case ${name}: stopped at a limit, after ${steps} steps`];
  if (!difference) return [];
  const { printed, expected } = difference;
  const ours = printed ? `line ${printed.line} has ${quoted(printed)}` : "the output ends";
  return [
    `case ${name}: wrong: ${ours} where ${expected ? quoted(expected) : "nothing"} is expected`,
  ];
}

function hintLines(search: HintSearch): string[] {
  if (search.outcome === "not-needed") return [];
  if (search.outcome !== "found") return [asText(hinter.outcome(search.outcome))];
  const { file, line, mistake, second, hunks } = search.hint;
  return [
    `${file}:${line}: hint: ${asText(hinter.mistake(mistake))}`,
    ...(second
      ? [`${second.file}:${second.line}: hint: ${asText(hinter.mistake(second.mistake))}`]
      : []),
    ...hunks.flatMap((hunk) => [
      `  at ${hunk.file}:${hunk.line}`,
      ...hunk.before.map((text) => `  - ${text}`),
      ...hunk.after.map((text) => `  + ${text}`),
    ]),
  ];
}
