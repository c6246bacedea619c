// Which steps write what a picture can show. It is read from types alone, so that choosing another
// picture never changes what a move or a try is.
import type { CType, Program, StepPoint } from "@mazestep/recorder";
import { placedInstructions, type Instruction } from "./code";
import { recursionOf } from "./functions";

/** A `change` is to an element or a node. A `touch` counts only in a program that has changes. */
type Weight = "change" | "touch" | null;

const CHANGING =
  /(?:^|::)(?:(?:push|pop|emplace)(?:_back|_front)?|operator ?\+=|append|insert|erase|clear|assign|resize|swap|sort|reverse|fill)(?:<.*)?$/;
const COPYING = /^(?:mem(?:cpy|move|set)|strn?(?:cpy|cat)|free|__delete(?:_array)?)$/;

function innermost(type: CType): CType {
  if (type.kind === "array") return innermost(type.element);
  if (type.kind === "struct" && type.record.pointer) return innermost(type.record.pointer);
  return type.kind === "pointer" ? innermost(type.target) : type;
}

/** A struct that points to its own kind, or a pointer to one. */
export function isLinked(type: CType): boolean {
  const node = innermost(type);
  if (node.kind !== "struct" || node.record.isOpaque) return false;
  return (node.record.members ?? []).some((member) => {
    const target = innermost(member.type);
    return target.kind === "struct" && target.record === node.record;
  });
}

function holdsElements(type: CType): boolean {
  if (type.kind !== "struct") return type.kind === "array";
  const { elements, members, isOpaque } = type.record;
  if (isOpaque) return elements !== undefined;
  return (members ?? []).some((each) => each.type.kind === "pointer" || holdsElements(each.type));
}

function weightOf(instruction: Instruction): Weight {
  if (instruction.kind === "library") return COPYING.test(instruction.name) ? "touch" : null;
  if (instruction.kind === "call")
    return instruction.callee.isHidden && CHANGING.test(instruction.callee.name) ? "change" : null;
  if (instruction.kind !== "store") return null;
  const { root, subscripts, mention } = instruction.place;
  if (root.kind === "returned") return null;
  if (root.kind === "pointee") {
    const { pointer, target } = root;
    const isElement =
      subscripts.length > 0 || pointer.kind === "advance" || mention.text.endsWith("]");
    return isElement || isLinked(target) ? "change" : "touch";
  }
  const { name, type, storage } = root.variable;
  if (name === null) return null;
  if (subscripts.length > 0) return "change";
  const isSavedPointer = type.kind === "pointer" && storage === "static";
  return isSavedPointer || isLinked(type) || holdsElements(type) ? "touch" : null;
}

/** As in `swap(&a[i], &a[j])`, after which a write to `*x` is one to an element. */
function passesElement(instruction: Instruction): boolean {
  if (instruction.kind !== "call" || instruction.callee.isHidden) return false;
  return instruction.operands.some(
    (each) =>
      each.kind === "advance" || (each.kind === "address" && each.place.mention.text.endsWith("]")),
  );
}

/** The steps that write an element, a node, or a pointer to such. Reading input is not among them. */
export function dataWrites(program: Program): StepPoint[] {
  const { helpers } = recursionOf(program);
  const functions = program.functions.filter((code) => !code.isHidden && !helpers.has(code));
  const found = { change: new Set<StepPoint>(), touch: new Set<StepPoint>() };
  for (const code of functions) {
    for (const { point, instruction } of placedInstructions(code)) {
      const weight = weightOf(instruction);
      if (weight && point !== code.entry) found[weight].add(point);
    }
  }
  const hasChanges =
    found.change.size > 0 || functions.some(({ instructions }) => instructions.some(passesElement));
  return hasChanges ? [...new Set([...found.change, ...found.touch])] : [];
}
