import { asText } from "@mazestep/messages";
import type { CaseResult, HintSearch, Word } from "@mazestep/repair";
import { describe } from "../run/run-and-print";
import { hinter } from "../voice";
import { passedIn, type Marked } from "./mark";

/** A program that prints no space prints one word. */
const WORD_LENGTH = 60;

export function markedAsLines(marked: Marked, total: number): string[] {
  if ("problem" in marked) return [`${marked.name}: unreadable. ${marked.problem}`];
  const { results, search } = marked;
  const details = [
    ...results.cases.flatMap(failureOf),
    ...results.findings.map(describe),
    ...(search ? hintLines(search) : []),
  ];
  const isCompiled = results.cases[0].verdict !== "compile-error";
  const summary = isCompiled ? `${passedIn(marked)} of ${total} right` : "it does not compile";
  return [`${marked.name}: ${summary}`, ...details.map((line) => `  ${line}`)];
}

function quoted({ text }: Word): string {
  return JSON.stringify(text.length > WORD_LENGTH ? `${text.slice(0, WORD_LENGTH)}…` : text);
}

export function failureOf({ name, verdict, difference, breach, steps }: CaseResult): string[] {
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
