// Ties a step to its line and call, and finds that step again in another run.
import type { Line, Run } from "@mazestep/debugger";
import { isStop, summarise } from "@mazestep/recorder";
import type {
  Frame,
  FunctionCode,
  Instant,
  Reader,
  StepPoint,
  Track,
  Work,
} from "@mazestep/recorder";
import type { LineAnchor, Loss } from "./anchor";

/** Stands for a pointer among a call's arguments, since an edit changes where it points. */
const POINTER = "…";

const linesOf = (text: string): string[] => text.split(/\r\n|\r|\n/);
const bare = (code: string): string => code.replace(/\/\/.*|\s/g, "");

/** The line with the anchor's code. Of several, the nearest to where it was last seen. */
function lineOf({ project }: Run, anchor: LineAnchor): Line | undefined {
  if (anchor.isDeleted) return undefined;
  const code = bare(anchor.code);
  const found = project.files.flatMap(({ name, text }) =>
    linesOf(text).flatMap((each, i) => (bare(each) === code ? { file: name, line: i + 1 } : [])),
  );
  const inFile = found.filter(({ file }) => file === anchor.file);
  const distance = ({ line }: Line): number => Math.abs(line - (anchor.line ?? 0));
  return inFile.sort((a, b) => distance(a) - distance(b)).at(0) ?? found.at(0);
}

function stepPointsOf({ entry, instructions, isHidden }: FunctionCode): StepPoint[] {
  if (isHidden) return [];
  const later = instructions.flatMap((each) => {
    if (each.kind === "step") return each.point;
    const isCall = each.kind === "call-through" || (each.kind === "call" && !each.callee.isHidden);
    return isCall ? each.resume : [];
  });
  return [entry, ...later];
}

const isOn =
  ({ file, line }: Line) =>
  ({ at }: StepPoint): boolean =>
    at.file === file && at.line === line;

/** The steps on a line: those of one call, or else all. */
function stepsOn({ recording }: Run, line: Line, entered?: number): Track {
  const points = recording.program.functions.flatMap(stepPointsOf).filter(isOn(line));
  if (entered === undefined) return recording.track({ points });
  return recording.track({
    points,
    from: entered,
    measure: ({ top }) => (top?.entered === entered ? 0 : null),
  });
}

/** Users' stops store this text, so it keeps its form whatever the page calls a call. */
function callOf(reader: Reader, frame: Frame): string {
  const values = frame.code.parameters.map((parameter) =>
    parameter.type.kind === "pointer" ? POINTER : summarise(reader, reader.local(frame, parameter)),
  );
  return `${frame.code.name}(${values.join(", ")})`;
}

const valuesIn = (call: string): string =>
  call
    .slice(call.indexOf("(") + 1, -1)
    .split(/,\s*/)
    .filter((value) => value !== POINTER)
    .join();

/** The calls of the line's function with these arguments. Its name may have been changed since. */
function callsLike({ recording }: Run, line: Line, call: string): Track {
  const holdsLine = recording.program.functions.filter((code) =>
    stepPointsOf(code).some(isOn(line)),
  );
  const wanted = valuesIn(call);
  return recording.track({
    points: holdsLine.map(({ entry }) => entry),
    measure: (reader) => (reader.top && valuesIn(callOf(reader, reader.top)) === wanted ? 0 : null),
  });
}

export function* lineAnchorAt(run: Run, now: Instant): Work<LineAnchor> {
  const { recording, project } = run;
  const step = isStop(now) ? now.step + 1 : now;
  const { file, line } = recording.moment(step).point.at;
  const text = project.files.find(({ name }) => name === file)?.text ?? "";
  const entered = recording.read(step, ({ top }) => top?.entered);
  const call =
    entered === undefined
      ? undefined
      : recording.read(entered, (reader) => (reader.top ? callOf(reader, reader.top) : ""));
  const calls = call ? yield* callsLike(run, { file, line }, call).upTo(entered) : undefined;
  const steps = yield* stepsOn(run, { file, line }, entered).upTo(step);
  return {
    code: linesOf(text)[line - 1]?.trim() ?? "",
    file,
    line,
    ...(calls && { call, nthCall: calls.count }),
    nthStep: Math.max(1, steps.count),
    ...(isStop(now) && now.part === 0 && { isBefore: true }),
  };
}

export function* findLineAnchor(run: Run, anchor: LineAnchor): Work<Instant | Loss> {
  const { call, nthCall = 1, nthStep = 1, isBefore } = anchor;
  const line = lineOf(run, anchor);
  if (!line) return { lost: "line" };
  const calls = call === undefined ? undefined : callsLike(run, line, call);
  const entry = calls && (yield* run.findInWhole(() => calls.nth(nthCall)));
  if (entry === null) return { lost: "call" };
  const steps = stepsOn(run, line, entry?.step);
  const found = yield* run.findInWhole(() => steps.nth(nthStep));
  if (!found) return { lost: "step" };
  return isBefore ? { step: found.step - 1, part: 0 } : found.step;
}
