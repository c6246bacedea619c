/** Why files give no program, no cases or no class. `file` is empty where no one file is to blame. */
export interface Unreadable {
  readonly reason:
    | "empty"
    | "not-source"
    | "no-cases"
    | "exercise"
    | "no-maze"
    | "no-students"
    | "encoding"
    | "name-encoding"
    | "too-large"
    | "too-many"
    | "too-many-students"
    | "too-deep"
    | "damaged"
    | "newer"
    | "archive"
    | "several-projects"
    | "leads-out"
    | "not-marked";
  readonly file: string;
  /** The limit that was passed: megabytes, files or zips. */
  readonly limit?: number;
  /** The system's own sentence, which takes the place of ours. */
  readonly said?: string;
}

export class CannotRead extends Error {
  constructor(readonly problem: Unreadable) {
    super(problem.reason);
  }
}

/** The result, or why there is none. */
export async function orProblem<Result>(reading: Promise<Result>): Promise<Result | Unreadable> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof CannotRead) return error.problem;
    throw error;
  }
}

export const tooLarge = (file: string, bytes: number): CannotRead =>
  new CannotRead({ reason: "too-large", file, limit: bytes / 2 ** 20 });
