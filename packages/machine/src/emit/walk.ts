import type { Instruction, Operand, Place, Value } from "@mazestep/compiler";

function withinPlace({ root, subscripts }: Place): Value[] {
  const values = root.kind === "pointee" ? [root.pointer] : [];
  for (const { index, varying } of subscripts) {
    values.push(index);
    if (varying) values.push(varying.length, varying.stride);
  }
  return values;
}

export function partsOf(operand: Operand): readonly Operand[] {
  switch (operand.kind) {
    case "constant":
      return [];
    case "load":
    case "address":
    case "bytes":
      return withinPlace(operand.place);
    case "convert":
      return [operand.operand];
    case "advance":
      return [operand.pointer, operand.index];
    case "arithmetic":
    case "compare":
    case "distance":
      return [operand.left, operand.right];
  }
}

function operandsOf(instruction: Instruction): readonly Operand[] {
  switch (instruction.kind) {
    case "step":
    case "label":
    case "loop":
    case "jump":
      return [];
    case "branch":
      return [instruction.condition];
    case "store":
      return [instruction.operand, ...withinPlace(instruction.place)];
    case "clear":
      return withinPlace(instruction.place);
    case "discard":
      return [instruction.value];
    case "hold":
      return [instruction.member];
    case "allocate":
      return [instruction.size];
    case "call":
    case "library":
      return instruction.operands;
    case "call-through":
      return [instruction.pointer, ...instruction.operands];
    case "return":
      return instruction.operand ? [instruction.operand] : [];
  }
}

/** Visits all that an instruction evaluates, however deep. */
export function walk(instruction: Instruction, visit: (operand: Operand) => void): void {
  const descend = (operand: Operand): void => {
    visit(operand);
    partsOf(operand).forEach(descend);
  };
  operandsOf(instruction).forEach(descend);
}
