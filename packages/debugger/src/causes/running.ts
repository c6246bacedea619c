// Why did this run?
import type { Work } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { sourceAt } from "../story/source";
import type { Reason } from "./cause";
import { decisionIn, pointsOf, readBy, verdictOf, visit, type BranchTaken } from "./decisions";
import { guardLevels } from "./flow";
import { after, whyItRan, type Hop, type When } from "./query";
import { callsOut } from "./statement";

export function* causeOfRunning(run: Run, when: When): Work<Hop> {
  const { recording } = run;
  const { code, instruction } = (yield* recording.tracing(when.step))[when.index];
  const { frame, site } = recording.read(when.step, (reader) => {
    const { top } = reader;
    return { frame: top, site: top && reader.callSiteOf(top) };
  });
  const index = instruction ? code.instructions.indexOf(instruction) : -1;
  const guards = index < 0 ? [] : (guardLevels(code, index).at(0) ?? []);
  const found: BranchTaken[] = [];
  function* take(step: number): Work<boolean> {
    const decision = yield* decisionIn(run, step === when.step ? when : after(step), guards);
    return !decision?.lets || found.push(decision) === 0;
  }
  const stretch = { first: when.step, last: frame?.entered ?? 1 };
  yield* visit(run, pointsOf(guards), stretch, take, frame?.entered);

  const decision = found.at(0);
  if (decision) {
    const { statement, deed } = decision;
    const leads = [...readBy(decision), whyItRan(deed)];
    const verdict = verdictOf(decision);
    const reason: Reason = {
      kind: verdict ? "allowed-since" : "allowed",
      code: statement.code,
      ...verdict,
    };
    return { reason, at: statement.at, step: deed.step, leads };
  }
  if (!frame || !site)
    return { reason: { kind: "always", name: code.name }, at: code.entry.at, step: 1, leads: [] };
  const step = frame.entered - 1;
  const call = (yield* recording.tracing(step)).at(-1);
  return {
    reason: { kind: "called", code: sourceAt(run, site.at) },
    at: site.at,
    step,
    leads: call && callsOut(call) ? [whyItRan(call)] : [],
  };
}
