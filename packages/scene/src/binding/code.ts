import type { FunctionCode, Program, StepPoint } from "@mazestep/recorder";

type Instruction = FunctionCode["instructions"][number];
export type Place = Extract<Instruction, { kind: "store" }>["place"];

/** A step's instructions, up to the next step in the code. */
export interface Stretch {
  readonly code: FunctionCode;
  readonly point: StepPoint;
  readonly instructions: Instruction[];
}

/** The user's code, in order. */
export function stretchesOf({ functions }: Program): Stretch[] {
  const stretches: Stretch[] = [];
  for (const code of functions.filter(({ isHidden }) => !isHidden)) {
    const begin = (point: StepPoint): unknown => stretches.push({ code, point, instructions: [] });
    begin(code.entry);
    for (const instruction of code.instructions) {
      if (instruction.kind === "step") begin(instruction.point);
      else stretches[stretches.length - 1].instructions.push(instruction);
      if (instruction.kind === "call" && !instruction.callee.isHidden) begin(instruction.resume);
    }
  }
  return stretches;
}

/** These lead out of an expression, to what it names. */
const NOT_OPERANDS = new Set(["variable", "callee", "resume", "target", "type", "allocates"]);

/** Every load within some instructions, or within a part of one. */
export function* loadsIn(node: unknown): Generator<{ scalar: string; place: Place }> {
  if (typeof node !== "object" || node === null) return;
  if ("kind" in node && node.kind === "load")
    yield node as { kind: "load"; scalar: string; place: Place };
  for (const [key, part] of Object.entries(node)) if (!NOT_OPERANDS.has(key)) yield* loadsIn(part);
}

/** The steps that might look a cell up: they read an integer by subscript or through a pointer. */
export function lookUpsOf(program: Program): Stretch[] {
  const isLookUp = ({ scalar, place }: { scalar: string; place: Place }): boolean =>
    /^[iu]/.test(scalar) && (place.subscripts.length > 0 || place.root.kind === "pointee");
  const mightDecide = ({ point, instructions }: Stretch): boolean =>
    point.kind === "test" || instructions.some(({ kind }) => kind !== "library" && kind !== "jump");
  return stretchesOf(program).filter(
    (stretch) => mightDecide(stretch) && [...loadsIn(stretch.instructions)].some(isLookUp),
  );
}
