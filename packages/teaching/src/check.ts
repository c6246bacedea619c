import { OPENING, type Finding, type Position, type Site } from "@mazestep/debugger";
import { latest, type Work } from "@mazestep/recorder";
import type { Rules } from "@mazestep/repair";
import { Depiction, type AnyForms, type Project } from "@mazestep/scene";

/** Several times what a lesson takes on the largest input that it is checked on. */
const MAX_STEPS = 3_000_000;

/** What the picture asks of an answer, beyond being right with no finding. */
export type Demands = AnyForms["demands"];

export type Flaw =
  | { readonly kind: "compile-error" | "endless" | "no-search" }
  | { readonly kind: "missing"; readonly name: string }
  /** `pointer` is the picture's name for the block, if it has one. */
  | { readonly kind: "unfreed"; readonly allocated: Site; readonly pointer: string | null }
  | { readonly kind: "finding"; readonly finding: Finding }
  | AnyForms["flaw"];

/** How an answer did on one input. */
export type Trial =
  | { readonly flaw: null; readonly calls: number }
  | { readonly flaw: Flaw; readonly position: Position };

export function* tryAnswer(
  project: Project,
  rules: Pick<Rules, "forbidsLeaks">,
  demands: Demands,
): Work<Trial> {
  const depiction = Depiction.open({ ...project, maxSteps: MAX_STEPS });
  if (!(depiction instanceof Depiction))
    return { flaw: { kind: "compile-error" }, position: OPENING };
  const { run } = depiction;
  yield* run.recordToEnd();
  const { recording, beats } = run;
  const { picture, missing } = depiction;
  const failed = (flaw: Flaw, step: number): Trial => ({ flaw, position: run.positionOf(step) });

  const [finding] = recording.findings;
  if (finding) return failed({ kind: "finding", finding }, finding.step);
  if (missing !== null) return failed({ kind: "missing", name: missing }, 1);
  const lessons = picture?.lessons;
  if (!lessons || !beats) return failed({ kind: "no-search" }, 1);
  const last = recording.length;
  if (recording.ending?.status !== "exited")
    return failed({ kind: "endless" }, latest(beats.moves, last)?.step ?? beats.opening);

  const judgement = yield* lessons.judge(demands);
  if (judgement.flaw !== null) return failed(judgement.flaw, judgement.step);
  const block = rules.forbidsLeaks ? recording.read(last, (reader) => reader.unfreedBlock()) : null;
  if (!block?.heap) return judgement;
  const pointer = lessons.pointerTo(block.id);
  return failed({ kind: "unfreed", allocated: block.heap.allocated.at, pointer }, last);
}
