// The questions of a run that no picture gives any: the next call, a result, or the next write.
import { lineStory, sourceAt, type Answer, type LineStory, type Run } from "@mazestep/debugger";
import { isEvent, summarise, type Site, type StepPoint, type Work } from "@mazestep/recorder";
import type { Question } from "@mazestep/scene";
import { callsNear, choicesOf, valuesNear } from "./choices";

export type OwnTopic = "call" | "result" | "write";

export interface OwnFacts {
  readonly kind: OwnTopic;
  /** The call that is about to call or return, or the name that is about to be written. */
  readonly subject: string;
  readonly line: number;
  readonly code: string;
  /** The plain variables in that code, as `n = 3`. */
  readonly variables: readonly string[];
  readonly got: Answer | null;
  readonly isPointer: boolean;
}

export interface OwnGuess {
  readonly kind: "text";
  readonly text: string;
}

export type OwnQuestion = Question<{
  occurrence: never;
  topic: OwnTopic;
  facts: OwnFacts;
  guess: OwnGuess;
  demands: never;
  flaw: never;
}>;

interface Draft {
  readonly topic: OwnTopic;
  readonly subject: string;
  readonly at: Site;
  readonly answer: string;
  /** Wrong answers, the likeliest first. */
  readonly others: readonly string[];
  readonly isTelling: boolean;
  readonly isPointer?: boolean;
}

/** A step that comes back from a call is placed at that call, so its whole line is quoted. */
function statementAt({ kind, at }: StepPoint): Site {
  return kind === "resume" ? { ...at, column: 1, endLine: at.line, endColumn: Infinity } : at;
}

function draftOf({ recording, beats }: Run, story: LineStory, step: number): Draft | null {
  const at = statementAt(recording.moment(step).point);
  const isMove = beats?.counts === "calls" && isEvent(beats.moves, step);
  if (story.kind === "entered" && isMove) {
    const { call, caller } = story;
    const site = recording.read(step, (reader) => reader.top && reader.callSiteOf(reader.top));
    const [answer, ...others] = callsNear(call, caller, step);
    const isTelling = !caller.startsWith("main(");
    return site && { topic: "call", subject: caller, at: site.at, answer, others, isTelling };
  }
  if (story.kind === "returned" && isMove && story.value !== null) {
    const { call, value: answer, got } = story;
    const passed = call.slice(call.indexOf("(") + 1, -1).split(", ");
    const others = valuesNear(answer, [got?.value, ...passed.slice(0, 1)], step);
    return { topic: "result", subject: call, at, answer, others, isTelling: true };
  }
  if (story.kind !== "wrote") return null;
  const [{ name, before, after, formula, isPointer, shares }] = story.changes;
  if (shares || before === after || after.includes("…") || /#\d/.test(after)) return null;
  const isSetUp = beats?.counts === "calls" && recording.read(step, ({ depth }) => depth) === 1;
  return {
    topic: "write",
    subject: name,
    at,
    answer: after,
    others: valuesNear(after, [before, story.got?.value, isPointer ? "NULL" : null], step),
    isTelling: before !== null && (!isSetUp || formula !== null),
    isPointer: isPointer || after === "NULL",
  };
}

/** The plain variables that the code of a step names, as they are when that step begins. */
function variablesIn({ recording }: Run, code: string, step: number): string[] {
  const words = new Set(code.match(/(?<![.\w]|->)[A-Za-z_]\w*/g));
  const { point } = recording.moment(step);
  // A caller that is being resumed lies under the call that has returned.
  return recording.read(step - 1, (reader) => {
    const { top } = reader;
    const frame = top && point.kind === "resume" ? reader.callerOf(top) : top;
    return point.scope.variables().flatMap((variable) => {
      const datum = frame && words.has(variable.name ?? "") && reader.local(frame, variable);
      const isPlain = datum && datum.type.kind === "integer" && reader.isInitialised(datum);
      const isOld =
        variable.at.line !== point.at.line ||
        frame?.code.parameters.some((each) => each === variable);
      return isPlain && isOld ? `${variable.name} = ${summarise(reader, datum)}` : [];
    });
  });
}

function questionAt(run: Run, step: number, topic: OwnTopic | null): OwnQuestion | null {
  const story = lineStory(run, step);
  const draft = draftOf(run, story, step);
  if (!draft || !(topic ? draft.topic === topic : draft.isTelling)) return null;
  const texts = choicesOf(draft.answer, draft.others);
  if (texts.length < 2) return null;
  const { subject, at, isPointer = false } = draft;
  const code = sourceAt(run, at).trim().replace(/;$/, "");
  // The arguments of a call are worked out in the step before it is entered.
  const variables = variablesIn(run, code, draft.topic === "call" ? step - 1 : step);
  const got = "got" in story ? story.got : null;
  return {
    topic: draft.topic,
    subject: `${draft.topic} ${subject}`,
    askAt: step - 1,
    answerAt: step,
    facts: { kind: draft.topic, subject, line: at.line, code, variables, got, isPointer },
    choices: texts.map((text) => ({ kind: "text", text })),
    answer: { kind: "text", text: draft.answer },
  };
}

/** The first question at `from` or later, within so many moves and tries. */
export function* askOwn(
  run: Run,
  from: number,
  topic: OwnTopic | null,
  maxEvents: number,
): Work<OwnQuestion | null> {
  while (!run.isSettled && !run.beats) yield run.work();
  const { beats } = run;
  if (!beats) return null;
  const tracks =
    topic === null ? [beats.moves, beats.tries] : [topic === "write" ? beats.tries : beats.moves];
  let step: number | null = from;
  for (let i = 0; i < maxEvents; i++) {
    step = yield* run.nearest(tracks, step, 1);
    if (step === null) break;
    // A step that faults may not have done what it set out to do.
    const isLast = step === run.recording.length && run.recording.ending !== null;
    const question = isLast ? null : questionAt(run, step, topic);
    if (question) return question;
    yield;
  }
  return null;
}
