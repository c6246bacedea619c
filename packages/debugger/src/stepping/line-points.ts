// Which points of the code a line of the source stands for.
import type { FunctionCode, Program, Reader, StepPoint } from "@mazestep/recorder";
import type { Breakpoint } from "../run/marks";

export type Line = Pick<Breakpoint, "file" | "line">;

export interface LinePoint {
  readonly point: StepPoint;
  /** Set where only some of the run's visits to the point count. */
  readonly counts?: (reader: Reader) => boolean;
}

/** In the order of the code. */
function pointsOf({ instructions, parts }: FunctionCode): StepPoint[] {
  return instructions.flatMap((each) => [
    ...(parts.get(each) ?? []),
    ...(each.kind === "step" ? [each.point] : []),
  ]);
}

/** The steps on both ends of each jump backwards, which include the test of every loop. */
function loopEnds({ instructions }: FunctionCode): Set<StepPoint> {
  const ends = new Set<StepPoint>();
  const labels = new Map<number, number>();
  let latest: StepPoint | null = null;
  for (const [index, each] of instructions.entries()) {
    if (each.kind === "step") latest = each.point;
    if (each.kind === "label") labels.set(each.label, index);
    let top = "to" in each ? labels.get(each.to) : undefined;
    if (top === undefined) continue;
    while (instructions[top].kind === "label") top++;
    const first = instructions[top];
    if (first.kind === "step") ends.add(first.point);
    if (each.kind === "branch" && latest) ends.add(latest);
  }
  return ends;
}

/** As in gdb, a function's header stands for its first line, once in each call. */
function firstOfCall(code: FunctionCode, [point]: readonly StepPoint[]): LinePoint {
  if (!loopEnds(code).has(point)) return { point };
  return { point, counts: ({ top, step }) => top?.entered === step - 1 };
}

function pointsIn(code: FunctionCode, { file, line }: Line): LinePoint[] {
  const isOnLine = ({ at }: StepPoint): boolean => at.file === file && at.line === line;
  const all = pointsOf(code);
  if (isOnLine(code.entry) && all.length > 0) return [firstOfCall(code, all)];
  const points = all.filter(isOnLine);
  const own = points.filter(({ kind }) => kind !== "brace" && kind !== "end");
  // A call can come to its closing brace by several ways, but takes only one.
  if (own.length === 0) return points.map((point) => ({ point }));
  const ends = loopEnds(code);
  return [{ point: own.find((each) => each.kind === "test" && ends.has(each)) ?? own[0] }];
}

/**
 * The points at which a breakpoint stops the run. On a loop's line, the run stops before each test.
 * On any other line, it stops before the first code.
 */
export function pointsOn({ functions }: Program, line: Line): LinePoint[] {
  return functions.flatMap((code) => (code.isHidden ? [] : pointsIn(code, line)));
}

/** The line itself if it has code, or else the next in its file that has some. */
export function lineWithCode({ functions }: Program, { file, line }: Line): number | null {
  const later = functions
    .flatMap((code) => (code.isHidden ? [] : [code.entry, ...pointsOf(code)]))
    .flatMap(({ at }) => (at.file === file && at.line >= line ? at.line : []));
  return later.length > 0 ? later.reduce((a, b) => Math.min(a, b)) : null;
}
