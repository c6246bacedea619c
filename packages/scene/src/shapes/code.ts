import { isShownCall } from "@mazestep/debugger";
import type { FunctionCode, Program, StepPoint } from "@mazestep/recorder";

type Instruction = FunctionCode["instructions"][number];
export type Place = Extract<Instruction, { kind: "store" }>["place"];
export type Value = Extract<Instruction, { kind: "discard" }>["value"];
export type Compare = Extract<Value, { kind: "compare" }>;
type Load = Extract<Value, { kind: "load" }>;

/** A step's instructions, up to the next step in the code. */
export interface StepCode {
  readonly code: FunctionCode;
  readonly point: StepPoint;
  readonly instructions: Instruction[];
}

/** The user's code, in order. */
export function stretchesOf({ functions }: Program): StepCode[] {
  const stretches: StepCode[] = [];
  for (const code of functions.filter(({ isHidden }) => !isHidden)) {
    const begin = (point: StepPoint): unknown => stretches.push({ code, point, instructions: [] });
    begin(code.entry);
    for (const instruction of code.instructions) {
      if (instruction.kind === "step") begin(instruction.point);
      else stretches[stretches.length - 1].instructions.push(instruction);
      if (isShownCall(instruction)) begin(instruction.resume);
    }
  }
  return stretches;
}

/** These keys lead out of an expression to a declaration or a type, so they are not followed. */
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

/** Whether it reads an integer by subscript or through a pointer. */
export function isLookUp(whole: unknown): boolean {
  return [...loadsIn(whole)].some(
    ({ scalar, place }) =>
      /^[iu]/.test(scalar) && (place.subscripts.length > 0 || place.root.kind === "pointee"),
  );
}

/** The steps that might look a cell up. */
export function lookUpsOf(program: Program): StepCode[] {
  const mightDecide = ({ point, instructions }: StepCode): boolean =>
    point.kind === "test" || instructions.some(({ kind }) => kind !== "library" && kind !== "jump");
  return stretchesOf(program).filter(
    (stretch) => mightDecide(stretch) && isLookUp(stretch.instructions),
  );
}

/** An element of a grid, and not of a list of pairs. */
function isGridLookUp(value: Value): boolean {
  return [...placesIn(value)].some(
    ({ subscripts }) => subscripts.filter(({ index }) => index.kind !== "constant").length > 1,
  );
}

/** Whether it could compare a row or a column with that of an exit. */
export function isEquality({ operator, isImplicit, left }: Compare): boolean {
  return (
    (operator === "==" || operator === "!=") &&
    !isImplicit &&
    /^[iu]/.test(left.scalar) &&
    !isGridLookUp(left)
  );
}

export function equalitiesIn(whole: unknown): Compare[] {
  return [...comparesIn(whole)].filter(isEquality);
}
