import type { FunctionCode, Site, StepPoint } from "@mazestep/recorder";

export type Instruction = FunctionCode["instructions"][number];

/** Each instruction of a function, with the point of the step that it is written in. */
export function* placedInstructions(
  code: FunctionCode,
): Generator<{ point: StepPoint; instruction: Instruction; index: number }> {
  let point = code.entry;
  for (const [index, instruction] of code.instructions.entries()) {
    if (instruction.kind === "step") point = instruction.point;
    yield { point, instruction, index };
    const isShownCall = instruction.kind === "call" && !instruction.callee.isHidden;
    if (isShownCall || instruction.kind === "call-through") point = instruction.resume;
  }
}

/** Only a direct call counts. `recursionOf` also finds functions that call each other. */
export const callsItself = (code: FunctionCode): boolean =>
  !code.isHidden && code.instructions.some((each) => each.kind === "call" && each.callee === code);

/** Whether `inner` begins within `outer`. */
export function contains(outer: Site, inner: Site): boolean {
  const isAfterStart = (inner.line - outer.line || inner.column - outer.column) >= 0;
  const isBeforeEnd = (inner.line - outer.endLine || inner.column - outer.endColumn) < 0;
  return outer.file === inner.file && isAfterStart && isBeforeEnd;
}

/** Whether the point is a part of a loop's header: its start, its test or its advance. */
export function isInLoopHeader({ instructions }: FunctionCode, { at }: StepPoint): boolean {
  return instructions.some((each) => each.kind === "loop" && contains(each.at, at));
}

/** For each instruction, the indexes of those that can come next. A branch has its jump last. */
export function successorsIn({ instructions }: FunctionCode): number[][] {
  const labels = new Map(
    instructions.flatMap((each, index) => (each.kind === "label" ? [[each.label, index]] : [])),
  );
  return instructions.map((each, index) => {
    if (each.kind === "return") return [];
    const next = each.kind === "jump" ? [] : [index + 1];
    return "to" in each ? [...next, labels.get(each.to) ?? index + 1] : next;
  });
}
