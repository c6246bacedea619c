import { statSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { asText } from "@mazestep/messages";
import { isSource } from "@mazestep/project";
import { readCases, readSubmission } from "@mazestep/project/handed";
import type { CaseSet, Decode, Submission, Unreadable } from "@mazestep/project/handed";
import type { Unpaired } from "@mazestep/repair";
import { decoderOf, ENCODING_ADVICE } from "../options/text-file";
import { readSources } from "../run/sources";
import { complaintOf, UsageError } from "../usage-error";
import { hinter } from "../voice";
import { entriesAt } from "./entries";

/** Of the files that make no case. A folder with no outputs at all has hundreds. */
const SHOWN_PROBLEMS = 10;

function explain(problem: Unreadable | Unpaired): string {
  const sentence = asText(hinter.unreadable(problem));
  return problem.reason === "encoding" ? `${sentence} ${ENCODING_ADVICE}` : sentence;
}

export function casesAt(path: string, encoding: string): CaseSet {
  const read = readCases(entriesAt(path), decoderOf(encoding));
  if ("cases" in read) return read;
  const shown = read.problems.slice(0, SHOWN_PROBLEMS).map(explain);
  const more = read.problems.length - shown.length;
  if (more > 0) shown.push(`There are ${more} more such files.`);
  throw new UsageError(`${path}: ${shown.join(" ")}`);
}

/** A sentence, if it cannot be read. One student's files never stop the marking of the rest. */
export function submissionAt(path: string, encoding: string): Submission | string {
  const decode: Decode = decoderOf(encoding);
  try {
    const isLoneSource = isSource(path) && statSync(path, { throwIfNoEntry: false })?.isFile();
    if (isLoneSource) return { files: sourcesFrom(path, encoding), encoding };
    const read = readSubmission(entriesAt(path), decode);
    return "reason" in read ? explain(read) : { encoding, ...read };
  } catch (error) {
    const complaint = complaintOf(error);
    if (complaint === null) throw error;
    return complaint;
  }
}

/** The source and what it includes, named from its own folder. */
function sourcesFrom(path: string, encoding: string): Submission["files"] {
  return readSources([path], encoding).map(({ name, text }) => ({
    name: relative(dirname(path), name).replaceAll(sep, "/"),
    text,
  }));
}
