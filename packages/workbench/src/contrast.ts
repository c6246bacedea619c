import { firstVisit, OPENING, type Line, type Run } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import { Depiction, firstDifference, type Project } from "@mazestep/scene";
import { Slicer, type Pause } from "./slicer";
import type { WorkbenchState } from "./state";

/** The first step of a variant's run that shows it to differ, and what shows it. */
export interface Parting {
  readonly by: "picture" | "finding" | "output" | "ending";
  readonly step: number;
}

/** What comes of the lines in which a variant differs from its base. */
export interface Contrast {
  /** The function that holds each of the base's own lines, and each of the variant's. */
  readonly functions: readonly (readonly (string | null)[])[];
  /** The first step that runs one of the variant's own lines. */
  readonly firstRun: number | null;
  readonly parting: Parting | null;
}

type OwnLines = readonly [base: readonly Line[], variant: readonly Line[]];

/** Compares the open run with another form of its program, which need not be on show. */
export class Contrasts {
  /** Its own, so that stepping does not cancel a comparison. */
  private readonly slicer: Slicer;

  constructor(
    private readonly state: WorkbenchState,
    pause: Pause,
  ) {
    this.slicer = new Slicer(pause);
  }

  cancel(): void {
    this.slicer.cancel();
  }

  /** The variant is the last open run. Null if either does not compile, or it was cancelled. */
  async against(project: Project, lines: OwnLines): Promise<Contrast | null> {
    this.cancel();
    const { depictions } = this.state;
    const variant = depictions.at(-1);
    if (!variant) return null;
    const base = depictions.length > 1 ? depictions[0] : Depiction.open(project);
    return base instanceof Depiction ? this.slicer.run(contrast(base, variant, lines)) : null;
  }
}

function* contrast(base: Depiction, variant: Depiction, lines: OwnLines): Work<Contrast> {
  yield* base.run.recordToEnd();
  yield* variant.run.recordToEnd();
  return {
    functions: [base, variant].map(({ run }, i) => lines[i].map((line) => functionAt(run, line))),
    firstRun: yield* firstVisit(variant.run, lines[1]),
    parting: yield* partingOf(base, variant),
  };
}

function functionAt({ recording }: Run, { file, line }: Line): string | null {
  const holder = recording.program.functions.find(
    ({ extent, isHidden }) =>
      !isHidden && extent.file === file && extent.line <= line && line <= extent.endLine,
  );
  return holder?.name ?? null;
}

/** The picture shows a difference best, so it goes first. */
function* partingOf(base: Depiction, variant: Depiction): Work<Parting | null> {
  const { run } = variant;
  const move = yield* firstDifference(base, variant);
  if (move !== null && move <= run.moveCount)
    return { by: "picture", step: run.stepAt({ ...OPENING, move }) };

  const known = new Set(base.run.recording.findings.map(({ kind }) => kind));
  const found = run.recording.findings.find(({ kind }) => !known.has(kind));
  const printed = firstOtherOutput(base.run, run);
  if (found && found.step <= (printed ?? Infinity)) return { by: "finding", step: found.step };
  if (printed !== null) return { by: "output", step: printed };

  const [before, after] = [base.run, run].map(({ recording: { ending, output } }) =>
    [ending?.status === "exited" ? ending.exitCode : ending?.status, output.bytes.length].join(),
  );
  return move === null && before === after ? null : { by: "ending", step: run.recording.length };
}

/** The step that prints the first byte that the base does not print there. */
function firstOtherOutput(base: Run, { recording }: Run): number | null {
  const expected = base.recording.output.bytes;
  const offset = recording.output.bytes.findIndex((byte, i) => byte !== expected[i]);
  if (offset < 0) return null;
  let [low, high] = [1, recording.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (recording.read(middle, (reader) => reader.outputLength) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}
