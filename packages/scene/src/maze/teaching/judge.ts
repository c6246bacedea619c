import type { Cell } from "@mazestep/core";
import type { Run } from "@mazestep/debugger";
import { latest, type Work } from "@mazestep/recorder";
import type { Judgement } from "../../contract/lessons";
import { itemsPath } from "../memory/list";
import { sceneAt } from "../scene/scene";
import type { Verdict } from "../scene/verdict";
import type { Search } from "../search/search";
import { findDecision } from "./decisions";
import { findMove, isTie } from "./moves";

/** What an answer must do beyond giving a right route. */
export interface Demands {
  readonly forbidsTies?: boolean;
}

export type Flaw =
  | { readonly kind: "route"; readonly verdict: Verdict; readonly answer?: string }
  | { readonly kind: "tie"; readonly cell: Cell };

export function* judge(run: Run, search: Search, { forbidsTies }: Demands): Work<Judgement<Flaw>> {
  const { verdict, answer, counts, resultStep } = sceneAt(search, run.recording.length);
  if (verdict.tone !== "right") {
    const step = (yield* cause(run, search, verdict)) ?? resultStep;
    return { flaw: { kind: "route", verdict, answer: answer.list?.variable }, step };
  }
  const tie = forbidsTies ? yield* findMove(search, isTie) : null;
  return tie?.newest
    ? { flaw: { kind: "tie", cell: tie.newest }, step: tie.step }
    : { flaw: null, calls: counts.entered };
}

export function pointerTo({ recording, bound }: Search, block: number): string | null {
  const list = recording.read(recording.length, () =>
    Object.values(bound.pointing ?? {}).find((each) => each.block?.id === block),
  );
  return list ? itemsPath(list.binding) : null;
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
