// Why did this line not run?
import { touchesLine, type FunctionCode, type StepPoint, type Work } from "@mazestep/recorder";
import { isInLoopHeader, placedInstructions } from "../recursion/code";
import type { Run } from "../run/run";
import type { Line } from "../stepping/line-points";
import { sourceAt } from "../story/source";
import {
  decisionIn,
  nearestVisit,
  pointsOf,
  readBy,
  verdictOf,
  visit,
  type BranchTaken,
  type StepRange,
} from "./decisions";
import { guardLevels } from "./flow";
import { after, type Hop, type Reading, type Way } from "./query";

/** How many visits to the guards are traced, and from how many the values are offered. */
const MAX_TRACED = 100;
const MAX_SHOWN = 4;
const MAX_TESTS = 3;

/** An instruction that might have run. */
export interface Target {
  readonly code: FunctionCode;
  readonly index: number;
  readonly point: StepPoint;
}

/** One hop for each test that turned the target away, from the nearest guards that were reached. */
export function* refusalsOf(
  run: Run,
  target: Target,
  stretch: StepRange,
  isSample: boolean = false,
): Work<Hop[]> {
  const levels = guardLevels(target.code, target.index);
  const all = levels.flat();
  const tests = new Map<string, BranchTaken[]>();
  let traced = 0;
  function* take(step: number): Work<boolean> {
    const decision = yield* decisionIn(run, after(step), all);
    if (decision && !decision.lets) {
      const key = JSON.stringify(decision.statement.at);
      tests.set(key, [...(tests.get(key) ?? []), decision]);
    }
    return ++traced < MAX_TRACED;
  }
  const looked = new Set<StepPoint>();
  for (const level of levels) {
    // A loop that has gone round and come to its end has refused nothing.
    const guards = level.filter(
      ({ point }) => !looked.has(point) && !(tests.size > 0 && isInLoopHeader(target.code, point)),
    );
    const points = pointsOf(guards);
    points.forEach((point) => looked.add(point));
    yield* visit(run, points, stretch, take);
    if (tests.size >= MAX_TESTS || traced >= MAX_TRACED) break;
  }
  const { line } = target.point.at;
  const kind = isSample || traced >= MAX_TRACED ? "refused-often" : "refused";
  return [...tests.values()].slice(0, MAX_TESTS).map((decisions) => {
    const [{ statement, deed }] = decisions;
    const isAlike = decisions.every((each) => each.deed.instruction === deed.instruction);
    const verdict = isAlike ? verdictOf(decisions[0]) : null;
    const facts = { code: statement.code, line, count: decisions.length, ...verdict };
    return {
      reason: { kind: verdict ? `${kind}-since` : kind, ...facts },
      at: statement.at,
      step: deed.step,
      leads: decisions.slice(0, MAX_SHOWN).flatMap(readBy),
    };
  });
}

/** Every instruction of the user's code, in order. */
export function* targetsIn({ recording }: Run): Generator<Target> {
  for (const code of recording.program.functions) {
    if (code.isHidden) continue;
    for (const { point, index } of placedInstructions(code)) yield { code, index, point };
  }
}

/** The lines that would assign to a variable, and never ran. */
export function* linesNeverRun(run: Run, { datum, when }: Reading): Work<Way[]> {
  const { recording } = run;
  const variable = recording.read(
    when.step,
    (reader) => reader.declaredAt(datum.address)?.variable,
  );
  const writers = [...targetsIn(run)].filter(({ code, index }) => {
    const each = code.instructions[index];
    const root = each.kind === "store" ? each.place.root : null;
    return root?.kind === "variable" && root.variable === variable;
  });
  if (writers.length === 0) return [];
  const visits = yield* recording.surveyed();
  return writers.flatMap(({ point }): Way[] => {
    const { file, line } = point.at;
    const query = { kind: "line", line: { file, line }, step: when.step } as const;
    return visits.has(point) ? [] : [{ label: { line }, isMinor: false, query }];
  });
}

/** A line in a function that was never called is kept from running where that would be called. */
function* obstaclesTo(run: Run, target: Target, now: number, seen: Set<FunctionCode>): Work<Hop[]> {
  const { code, point } = target;
  const { length } = run.recording;
  const visits = yield* run.recording.surveyed();
  if (!visits.has(code.entry)) {
    seen.add(code);
    const hops: Hop[] = [
      { reason: { kind: "not-called", name: code.name }, at: code.entry.at, step: null, leads: [] },
    ];
    for (const caller of targetsIn(run)) {
      const call = caller.code.instructions[caller.index];
      if (
        call.kind === "call" &&
        call.callee === code &&
        !seen.has(caller.code) &&
        hops.length <= MAX_TESTS
      )
        hops.push(...(yield* obstaclesTo(run, caller, now, seen)));
    }
    return hops;
  }
  const hasRun = visits.has(point);
  const byTest = new Map<string, Hop>();
  for (const last of hasRun ? [1, length] : [length]) {
    for (const hop of yield* refusalsOf(run, target, { first: hasRun ? now : 1, last }, hasRun))
      if (!byTest.has(JSON.stringify(hop.at))) byTest.set(JSON.stringify(hop.at), hop);
  }
  if (byTest.size > 0) return [...byTest.values()].sort((a, b) => b.at.line - a.at.line);
  const reason = { kind: "not-reached", line: point.at.line } as const;
  return hasRun ? [] : [{ reason, at: point.at, step: null, leads: [] }];
}

/** If the line does run at times, the tests that turned it away nearest to `now` are given. */
export function* causesOfLine(run: Run, { file, line }: Line, now: number): Work<Hop[]> {
  const steps = [...targetsIn(run)].filter(
    ({ code, index, point }) =>
      touchesLine(point.at, { file, line }) && code.instructions[index].kind === "step",
  );
  const visits = yield* run.recording.surveyed();
  // In `if (done) return;` the question is about the `return`.
  const target = steps.find(({ point }) => !visits.has(point)) ?? steps.at(-1);
  if (!target) {
    const at = { file, line, column: 1, endLine: line, endColumn: 1 };
    return [{ reason: { kind: "no-code", line }, at, step: null, leads: [] }];
  }
  const { point } = target;
  const step =
    (yield* nearestVisit(run, [point], { first: now, last: 1 })) ??
    (yield* nearestVisit(run, [point], { first: now, last: run.recording.length }));
  const code = sourceAt(run, point.at).replace(/;$/, "");
  const reason = { kind: step === null ? "never-ran" : "did-run", code } as const;
  const obstacles = yield* obstaclesTo(run, target, now, new Set());
  return [{ reason, at: point.at, step, leads: [] }, ...obstacles];
}
