import { isStop } from "@mazestep/recorder";
import type { Instant, Moment, Reader, Site } from "@mazestep/recorder";
import { briefOf, briefResultOf } from "../calls/arguments";
import type { Run } from "../run/run";
import { decidingValues } from "../story/conditions";
import { describeWrite } from "../story/writes";
import { activationAt, variablesOf } from "./scopes";

/** A few characters to stand at the end of a line of code, in no language. */
export interface Note {
  readonly at: Site;
  readonly text: string;
}

export interface Notes {
  /** What the step decided, wrote or returned. */
  readonly effect: Note | null;
  /** Each variable of the call, where it is declared. */
  readonly variables: readonly Note[];
}

/** The last comparison is the one that settled a condition: `10 < 9 → false`. */
function comparisonNote(run: Run, reader: Reader, { decisions }: Moment): string[] {
  const decision = decisions.at(-1);
  if (!decision || decision.compare.isImplicit) return [];
  return [`${decidingValues(run, reader, decision)} → ${Boolean(decision.result)}`];
}

/** On resuming, the answer of the call that has just returned, and why. */
function answerOfCallee(run: Run, step: number): string[] {
  const { recording } = run;
  const moment = recording.moment(step - 1);
  return recording.read(step - 1, (reader) => {
    const result = reader.top && briefResultOf(reader, reader.top);
    if (!reader.top || result === null) return [];
    const [decision] = comparisonNote(run, reader, moment);
    const isDecided = /^[01]$/.test(result) && decision?.endsWith(`→ ${result === "1"}`);
    return [isDecided ? decision : `${reader.top.code.name} → ${result.replace(/^→/, "")}`];
  });
}

function effectOf(run: Run, step: number): Note | null {
  const { recording } = run;
  const moment = recording.moment(step);
  const answer = moment.point.kind === "resume" ? answerOfCallee(run, step) : [];
  return recording.read(step, (reader) => {
    const changes = moment.writes.slice(0, 3).flatMap((write) => {
      const change = describeWrite(run, reader, moment, write);
      return change ? [[change.name, `${change.name} = ${change.after}`] as const] : [];
    });
    const result = moment.isReturning && reader.top ? briefResultOf(reader, reader.top) : null;
    const last = moment.decisions.at(-1);
    const truth =
      last?.compare.isImplicit && answer.length === 0 ? [`→ ${Number(last.result)}`] : [];
    const parts = [
      ...answer,
      ...comparisonNote(run, reader, moment),
      ...truth,
      ...new Map(changes).values(),
      ...(result === null ? [] : [`return ${result}`]),
    ];
    return parts.length > 0 ? { at: moment.point.at, text: parts.join(" · ") } : null;
  });
}

/**
 * At a stop, the line has not run yet. Its only effect can be a call on it that has just returned.
 */
function effectAt(run: Run, now: Instant): Note | null {
  if (!isStop(now)) return effectOf(run, now);
  const { kind, at } = run.recording.moment(now).point;
  const [text] = kind === "resume" ? answerOfCallee(run, now.step + 1) : [];
  return text ? { at, text } : null;
}

/** The notes of the call at `depth`. Only the innermost call has an effect. */
export function notesAt(run: Run, now: Instant, depth: number): Notes {
  const { recording } = run;
  const { point } = recording.moment(now);
  return recording.read(now, (reader) => {
    const call = activationAt(reader, point, depth);
    const variables = (call ? variablesOf(reader, call) : []).flatMap((variable) =>
      call && variable.name !== null && variable.type.kind !== "array"
        ? {
            at: variable.at,
            text: `${variable.name} = ${briefOf(reader, reader.local(call.frame, variable))}`,
          }
        : [],
    );
    return { effect: reader.depth === depth ? effectAt(run, now) : null, variables };
  });
}
