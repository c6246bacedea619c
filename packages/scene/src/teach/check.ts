import type { Cell } from "@mazestep/core";
import type { Site, Work } from "@mazestep/recorder";
import { itemsPath } from "../binding/lists/list";
import { sceneAt } from "../picture/scene";
import type { Verdict } from "../picture/verdict";
import { OPENING, type Position } from "../position";
import type { Project } from "../run/project";
import { Run, type Finding } from "../run/run";
import { latest, type Search } from "../search/search";
import { findDecision } from "./decisions";
import { findMove, isTie } from "./moves";

/** Several times what the lesson takes on the worst maze that it is checked on. */
const MAX_STEPS = 3_000_000;

/** What an answer must do beyond giving a right route, with no finding and every block freed. */
export interface Demands {
  readonly forbidsTies?: boolean;
}

export type Flaw =
  | { readonly kind: "compile-error" | "endless" | "no-search" }
  | { readonly kind: "missing"; readonly name: string }
  /** `pointer` is the list's own, if it is a list's block. */
  | { readonly kind: "unfreed"; readonly allocated: Site; readonly pointer: string | null }
  | { readonly kind: "finding"; readonly finding: Finding }
  | { readonly kind: "route"; readonly verdict: Verdict; readonly answer?: string }
  | { readonly kind: "tie"; readonly cell: Cell };

/** How an answer did on one maze. */
export type Trial =
  | { readonly flaw: null; readonly calls: number }
  | { readonly flaw: Flaw; readonly position: Position };

export function* tryAnswer(project: Project, { forbidsTies }: Demands): Work<Trial> {
  const run = Run.open({ ...project, maxSteps: MAX_STEPS });
  if (!(run instanceof Run)) return { flaw: { kind: "compile-error" }, position: OPENING };
  yield* run.recordToEnd();
  const { recording, search } = run;
  const failed = (flaw: Flaw, step: number): Trial => ({ flaw, position: run.positionOf(step) });

  // A run that never ends is told as such below, at its last move.
  const finding = recording.findings.find(({ kind }) => kind !== "endless-loop");
  if (finding) return failed({ kind: "finding", finding }, finding.step);
  if (run.missing !== null) return failed({ kind: "missing", name: run.missing }, 1);
  if (!search) return failed({ kind: "no-search" }, 1);
  const last = recording.length;
  if (recording.ending?.status !== "exited")
    return failed({ kind: "endless" }, latest(search.moves, last)?.step ?? search.opening);

  const { verdict, answer, counts, resultStep } = sceneAt(search, last);
  if (verdict.tone !== "right") {
    const step = (yield* cause(run, search, verdict)) ?? resultStep;
    return failed({ kind: "route", verdict, answer: answer.list?.variable }, step);
  }
  const tie = forbidsTies ? yield* findMove(run, search, isTie) : null;
  if (tie?.cell) return failed({ kind: "tie", cell: tie.cell }, tie.step);
  const unfreed = unfreedBlock(search);
  return unfreed ? failed(unfreed, last) : { flaw: null, calls: counts.entered };
}

/** The machine calls a block leaked only once nothing points to it, and a global still may. */
function unfreedBlock({ recording, bound }: Search): Flaw | null {
  const reader = recording.at(recording.length);
  for (const id of reader.heapBlocks()) {
    const block = reader.block(id);
    if (!block?.isAlive || !block.heap) continue;
    const list = Object.values(bound.pointing ?? {}).find((each) => each.block?.id === id);
    const pointer = list ? itemsPath(list.binding) : null;
    return { kind: "unfreed", allocated: block.heap.allocated.at, pointer };
  }
  return null;
}

/** Where a route went wrong: the refusal of a way that was shorter, or else the last save. */
function* cause(run: Run, search: Search, { kind }: Verdict): Work<number | null> {
  const { open } = search.bound.binding;
  const refusal =
    kind === "longer" || kind === "missed"
      ? yield* findDecision(
          run,
          search,
          ({ isAccepted, mark, here }) => !isAccepted && (mark === open || mark > here + 1),
        )
      : null;
  return refusal ?? latest(search.saves, run.recording.length)?.step ?? null;
}
