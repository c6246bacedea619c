import type { Finding } from "@mazestep/debugger";
import type { CaseMark, Group, Mark } from "@mazestep/project/marking";
import type { HintSearch, Word } from "@mazestep/repair";
import { createHinter, type Hinter } from "../hints/tell";
import type { Language } from "../language";
import { asText, code, inOneLine, phrasebook } from "../sentence";
import type { Fillers, Part, Sentence } from "../sentence";
import { createVoice } from "../create-voice";
import * as en from "./en";
import * as zh from "./zh";

const TABLES = { en, zh };
const WORD_LENGTH = 40;
const NAMES_SHOWN = 4;

/** Puts a class's marks into words. */
export interface MarkTeller extends Pick<Hinter, "unreadable"> {
  word(key: keyof typeof en.words, fillers?: Fillers): string;
  /** What went wrong in one case. */
  failure(one: CaseMark): Sentence;
  /** The first thing that went wrong. Empty if nothing did. */
  cause(mark: Mark): Sentence;
  /** What the teacher should know of the hand-in itself. */
  note(mark: Mark): Sentence;
  hint(search: HintSearch): Sentence;
  /** A heading, and a row for each mark. */
  table(marks: readonly Mark[], groups: readonly Group[]): (string | number)[][];
}

const shown = ({ text }: Word): Part =>
  code(
    /^\s/.test(text)
      ? JSON.stringify(text)
      : text.length > WORD_LENGTH
        ? `${text.slice(0, WORD_LENGTH)}…`
        : text,
  );

export function createMarkTeller(language: Language): MarkTeller {
  const say = phrasebook(TABLES[language].words);
  const [hinter, voice] = [createHinter(language), createVoice(language)];
  const line = (...sentences: (Sentence | false | undefined)[]): Sentence =>
    inOneLine(
      language,
      sentences.filter((each) => !!each),
    );
  const word: MarkTeller["word"] = (key, fillers) => asText(say(key, fillers));
  const placeOf = ({ file, line }: { file: string; line: number }): Sentence =>
    say("at", { file, line });
  const located = (finding: Finding): Sentence => line(placeOf(finding.at), voice.finding(finding));

  function what({ verdict, difference, breach, fault, steps }: CaseMark): Sentence {
    if (breach) return hinter.breach(breach);
    if (fault) return located(fault);
    if (verdict === "limit") return say("stopped", { steps: steps.toLocaleString("en") });
    const { printed, expected } = difference ?? {};
    if (printed && expected)
      return say("differs", { printed: shown(printed), expected: shown(expected) });
    if (printed) return say("goes-on", { printed: shown(printed) });
    return expected ? say("ends-early", { expected: shown(expected) }) : say(verdict);
  }

  const failure = (one: CaseMark): Sentence => line(say("inCase", { name: one.name }), what(one));

  function cause({ problem, mains, cases, findings }: Mark): Sentence {
    if (problem) return hinter.unreadable(problem);
    if (mains) return say("mains", { files: listed(mains), main: code("main") });
    const failed = cases.find(({ verdict }) => verdict !== "right");
    const error = findings.find(({ severity }) => severity === "error");
    if (failed?.verdict === "compile-error" && error) return located(error);
    return failed ? failure(failed) : [];
  }

  function listed(files: readonly string[]): string {
    const names = files.slice(0, NAMES_SHOWN).join(", ");
    return files.length > NAMES_SHOWN
      ? word("andMore", { names, count: files.length - NAMES_SHOWN })
      : names;
  }

  function note({ name, isLate, signed, twice }: Mark): Sentence {
    return line(
      isLate && say("late"),
      !!signed && !name.includes(signed) && say("signed", { name: signed }),
      twice && say("twice", { marked: listed(twice.marked), others: listed(twice.passedOver) }),
    );
  }

  function hint(search: HintSearch): Sentence {
    if (search.outcome !== "found") return hinter.outcome(search.outcome);
    const mistakes = [search.hint, ...(search.hint.second ? [search.hint.second] : [])];
    return line(...mistakes.flatMap((each) => [placeOf(each), hinter.mistake(each.mistake)]));
  }

  function table(marks: readonly Mark[], groups: readonly Group[]): (string | number)[][] {
    const numbers = new Map(
      groups.flatMap(({ kind, marks }, index) =>
        kind === "fails" ? marks.map((mark) => [mark, index + 1] as const) : [],
      ),
    );
    const heading = [
      ...(["student", "id", "passed", "total"] as const).map((key) => word(key)),
      ...(marks.at(0)?.cases ?? []).map(({ name }) => word("case", { name })),
      ...(["group", "cause", "hint", "note"] as const).map((key) => word(key)),
    ];
    const rows = marks.map((mark) => [
      mark.name,
      mark.id ?? mark.signed ?? "",
      mark.passed,
      mark.cases.length,
      ...mark.cases.map(({ verdict }) => word(verdict)),
      numbers.get(mark) ?? "",
      asText(cause(mark)),
      mark.search?.outcome === "found" ? asText(hint(mark.search)) : "",
      asText(note(mark)),
    ]);
    return [heading, ...rows];
  }

  return { word, failure, cause, note, hint, table, unreadable: hinter.unreadable };
}
