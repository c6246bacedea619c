import { asText } from "@mazestep/messages";
import { CODE_PAGES, type Student } from "@mazestep/project/handed";
import { csvOf, groupsOf, markOf, solved } from "@mazestep/project/marking";
import type { Mark, Marking } from "@mazestep/project/marking";
import type { Comparison } from "@mazestep/repair";
import { CASE_MAX_STEPS, COMPARISONS } from "@mazestep/repair/plain";
import { InvalidArgumentError, Option, type Command } from "commander";
import { markAsJson } from "../check/json";
import { Progress } from "../check/progress";
import { casesAt, classAt, studentsAt } from "../check/reading";
import { markAsLines, summaryOf } from "../check/text";
import { poolOnEveryCore } from "../check/threads";
import { jsonOption } from "../options/json";
import { maxStepsOption } from "../options/numbers";
import { decoderOf, encodingOption } from "../options/text-file";
import { say, STDOUT, write } from "../streams";
import { UsageError } from "../usage-error";
import { markTeller } from "../voice";

interface CheckOptions {
  readonly class?: string;
  readonly names?: string;
  readonly hint?: boolean;
  readonly compare?: Comparison;
  readonly encoding: string;
  readonly maxSteps?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function addCheck(program: Command): void {
  const compare = new Option("--compare <what>", "what must be equal (default: words)");
  const maxSteps = maxStepsOption().default(undefined);
  maxSteps.description += ` in each case (default: ${CASE_MAX_STEPS})`;
  program
    .command("check")
    .description("run programs on cases, and say which cases they pass")
    .argument("<cases>", "a folder or zip of NAME.in with NAME.out, or a project file with cases")
    .argument(
      "[submissions...]",
      "each a source, a folder, a zip, a project, or a file with a link",
    )
    .option("--class <folder-or-zip>", "mark a whole class, as a course system exports it")
    .option("--names <encoding>", "what the names in that zip are in, such as gbk", parseCodePage)
    .option("--hint", "look for a small change that makes every case pass")
    .addOption(compare.choices(COMPARISONS))
    .addOption(encodingOption())
    .addOption(maxSteps)
    .addOption(jsonOption())
    .addOption(new Option("--csv", "print a table for a spreadsheet").conflicts("json"))
    .action(check);
}

function parseCodePage(text: string): string {
  const found = CODE_PAGES.find((each) => each.toLowerCase() === text.toLowerCase());
  if (found) return found;
  throw new InvalidArgumentError(`Give one of ${CODE_PAGES.join(", ")}.`);
}

/** Text is printed in the students' order, as soon as those before are done. */
async function markAll(
  students: readonly Student[],
  marking: Marking,
  { hint, json, csv }: CheckOptions,
): Promise<Mark[]> {
  const progress = new Progress();
  const marks: Mark[] = [];
  let [done, printed] = [0, 0];
  const show = (): void =>
    progress.show(markTeller.word("marking", { done, count: students.length }));
  show();
  await marking.pool.each(students, async (student, index) => {
    marks[index] = await markOf(student, marking, hint);
    done++;
    progress.wipe();
    if (!json && !csv) while (printed in marks) markAsLines(marks[printed++]).forEach(say);
    show();
  });
  progress.wipe();
  return marks;
}

function report(marks: readonly Mark[], options: CheckOptions): void {
  if (marks.some(({ passed, cases }) => passed < cases.length)) process.exitCode = 1;
  const asJson = (mark: Mark): object => markAsJson(mark, options.hint ?? false);
  if (options.json) say(JSON.stringify({ submissions: marks.map(asJson) }));
  else if (options.csv) write(STDOUT, csvOf(markTeller.table(marks, groupsOf(marks))));
  else if (options.class !== undefined) summaryOf(marks).forEach(say);
}

async function check(casesPath: string, paths: string[], options: CheckOptions): Promise<void> {
  if (paths.length === 0 && options.class === undefined)
    throw new UsageError("Name the work to check, or a whole class with --class.");
  if (paths.length > 0 && options.class !== undefined)
    throw new UsageError(`--class takes one folder or zip, but there is also ${paths[0]}.`);
  const decoder = decoderOf(options.encoding);
  const stored = await casesAt(casesPath, decoder);
  const students =
    options.class === undefined ? studentsAt(paths) : await classAt(options.class, options.names);
  const { compare: comparison = stored.comparison, maxSteps = stored.maxSteps } = options;
  const pool = poolOnEveryCore();
  try {
    const set = await solved({ ...stored, comparison, maxSteps }, pool);
    if ("flawed" in set) {
      const cause = asText(markTeller.cause(set.flawed));
      throw new UsageError(`${casesPath}: ${markTeller.word("flawed")} ${cause}`);
    }
    report(await markAll(students, { set, decoder, pool }, options), options);
  } finally {
    pool.dismiss();
  }
}
