import { contains, type FunctionCode, type StepPoint } from "@mazestep/recorder";

export type Instruction = FunctionCode["instructions"][number];

type CallInstruction = Extract<Instruction, { kind: "call" | "call-through" }>;

/** Whether the caller resumes after it in a step of its own. */
export const isShownCall = (each: Instruction): each is CallInstruction =>
  each.kind === "call-through" || (each.kind === "call" && !each.callee.isHidden);

/** Each instruction of a function, with the point of the step that it is written in. */
export function* placedInstructions(
  code: FunctionCode,
): Generator<{ point: StepPoint; instruction: Instruction; index: number }> {
  let point = code.entry;
  for (const [index, instruction] of code.instructions.entries()) {
    if (instruction.kind === "step") point = instruction.point;
    yield { point, instruction, index };
    if (isShownCall(instruction)) point = instruction.resume;
  }
}

/** Only a direct call counts. `recursionOf` also finds functions that call each other. */
export const callsItself = (code: FunctionCode): boolean =>
  !code.isHidden && code.instructions.some((each) => each.kind === "call" && each.callee === code);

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

/** For each instruction, whether it is a wanted one or can lead to one. */
export function reaching(successors: readonly number[][], isWanted: readonly boolean[]): boolean[] {
  const reaches = [...isWanted];
  for (let hasGrown = true; hasGrown;) {
    hasGrown = false;
    for (let index = successors.length - 1; index >= 0; index--)
      if (!reaches[index] && successors[index].some((to) => reaches[to]))
        reaches[index] = hasGrown = true;
  }
  return reaches;
}

/** The points at which a step begins that can run a wanted instruction. */
export function stepsReaching(
  code: FunctionCode,
  isWanted: (instruction: Instruction) => boolean,
): StepPoint[] {
  const { instructions } = code;
  const wanted = instructions.map(isWanted);
  if (!wanted.includes(true)) return [];
  const endsStep = (each: Instruction): boolean =>
    each.kind === "step" || (each.kind === "call" && !each.callee.isHidden);
  const withinStep = successorsIn(code).map((next, i) => (endsStep(instructions[i]) ? [] : next));
  const reaches = reaching(withinStep, wanted);
  return instructions.flatMap((each, index) => {
    if (!reaches[index + 1]) return [];
    if (each.kind === "step") return each.point;
    return isShownCall(each) ? each.resume : [];
  });
}
