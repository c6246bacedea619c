import type { FunctionCode, Program, StepPoint } from "@mazestep/recorder";

type Instruction = FunctionCode["instructions"][number];
export type Place = Extract<Instruction, { kind: "store" }>["place"];
export type Value = Extract<Instruction, { kind: "discard" }>["value"];
export type Compare = Extract<Value, { kind: "compare" }>;
type Load = Extract<Value, { kind: "load" }>;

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

/** Every part of some instructions, or of a part of one. */
function* nodesIn(node: unknown): Generator<object> {
  if (typeof node !== "object" || node === null) return;
  yield node;
  for (const [key, part] of Object.entries(node)) if (!NOT_OPERANDS.has(key)) yield* nodesIn(part);
}

export function* loadsIn(whole: unknown): Generator<Load> {
  for (const node of nodesIn(whole)) if ("kind" in node && node.kind === "load") yield node as Load;
}

export function* comparesIn(whole: unknown): Generator<Compare> {
  for (const node of nodesIn(whole))
    if ("kind" in node && node.kind === "compare") yield node as Compare;
}

export function* placesIn(whole: unknown): Generator<Place> {
  for (const node of nodesIn(whole)) if ("subscripts" in node) yield node as Place;
}

/** The steps that might look a cell up: they read an integer by subscript or through a pointer. */
export function lookUpsOf(program: Program): Stretch[] {
  const isLookUp = ({ scalar, place }: Load): boolean =>
    /^[iu]/.test(scalar) && (place.subscripts.length > 0 || place.root.kind === "pointee");
  const mightDecide = ({ point, instructions }: Stretch): boolean =>
    point.kind === "test" || instructions.some(({ kind }) => kind !== "library" && kind !== "jump");
  return stretchesOf(program).filter(
    (stretch) => mightDecide(stretch) && [...loadsIn(stretch.instructions)].some(isLookUp),
  );
}
