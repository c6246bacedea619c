import { latestFirst, SAVED_AGAIN, SENT_AGAIN, withoutCopies, type Twice } from "./copies";
import type { Decoder, Entry } from "./entries";
import { orProblem, type Unreadable } from "./problem";
import { readSubmission, type Submission } from "./submission";

export interface Person {
  /** No two in a class have the same. */
  readonly name: string;
  /** The course system's. */
  readonly id?: string;
  readonly isLate?: boolean;
}

export interface HandedIn {
  readonly work: Submission | Unreadable;
  readonly twice?: Twice;
}

/** The work is read only when it is wanted, and is not kept. So memory does not grow with a class. */
export interface Student {
  readonly person: Person;
  read(decoder: Decoder): Promise<HandedIn>;
}

/** All that a student sent at one time. */
export interface Attempt {
  /** What the export calls it. */
  readonly path: string;
  readonly entries: readonly Entry[];
  readonly isFromCanvas?: boolean;
}

/** An attempt with no source, such as a report, does not count as a second hand-in. */
const holdsNoWork = ({ work }: HandedIn): boolean =>
  "reason" in work && (work.reason === "empty" || work.reason === "not-source");

function joined(all: readonly Twice[]): Twice | undefined {
  const real = all.filter(({ passedOver }) => passedOver.length > 0);
  if (real.length === 0) return undefined;
  const marked = new Set(real.flatMap((twice) => twice.marked));
  return { marked: [...marked], passedOver: real.flatMap((twice) => twice.passedOver) };
}

async function readAttempt(attempt: Attempt, decoder: Decoder): Promise<HandedIn> {
  const restored = attempt.isFromCanvas ? await withoutCopies(attempt.entries, SENT_AGAIN) : null;
  const told = restored ? [restored.twice] : [];
  const { entries } = restored ?? attempt;
  const work = await orProblem(readSubmission(entries, decoder, (twice) => told.push(twice)));
  return { work, twice: joined(told) };
}

/** The latest attempt that holds any work is marked, even if an earlier one was better. */
async function readLatest(all: readonly Attempt[], decoder: Decoder): Promise<HandedIn> {
  const dated = all.map((attempt) => {
    const modified = attempt.entries.reduce((last, each) => Math.max(last, each.modified), 0);
    return { ...attempt, modified };
  });
  let [latest, blank]: (HandedIn | undefined)[] = [];
  const paths: string[] = [];
  for (const attempt of latestFirst(dated, SAVED_AGAIN)) {
    const read = await readAttempt(attempt, decoder);
    if (holdsNoWork(read)) blank ??= read;
    else {
      latest ??= read;
      paths.push(attempt.path);
    }
  }
  const { work, twice } = latest ?? blank ?? { work: { reason: "empty", file: "" } };
  const between = { marked: paths.slice(0, 1), passedOver: paths.slice(1) };
  return { work, twice: joined(twice ? [between, twice] : [between]) };
}

export function studentWith(person: Person, attempts: readonly Attempt[]): Student {
  return { person, read: (decoder) => readLatest(attempts, decoder) };
}
