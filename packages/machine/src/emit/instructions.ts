import type { FunctionCode, Instruction, Label } from "@mazestep/compiler";
import {
  emitAllocation,
  emitBoundary,
  emitCall,
  emitEntry,
  emitLibraryCall,
  emitProbe,
  emitResume,
  emitReturn,
} from "./calls";
import { isShown, isWordAligned } from "./places";
import { clearingCargo, emitCargo, emitStore } from "./stores";
import { emitValue } from "./values";
import { Writer, type Target } from "./writer";

/** The JavaScript from one pc to the next, which it falls into. */
export interface Section {
  readonly pc: number;
  text: string;
}

export function emitFunction(target: Target, code: FunctionCode): Section[] {
  const { map } = target.state;
  const written = (emit: (w: Writer) => void): string => {
    const w = new Writer(target, code);
    emit(w);
    return w.toString();
  };
  const sections: Section[] = [{ pc: map.pcOf(code.entry), text: written(emitEntry) }];
  for (const instruction of code.instructions) {
    if (instruction.kind === "label") {
      // Hidden code takes no steps, and yet its loops must meet a limit.
      const text = code.isHidden ? "spend(1);" : "";
      sections.push({ pc: map.pcOfLabel(code, instruction.label), text });
      continue;
    }
    if (instruction.kind === "step") sections.push({ pc: map.pcOf(instruction.point), text: "" });
    sections[sections.length - 1].text += written((w) => emitInstruction(w, instruction));
    if (instruction.kind === "call" || instruction.kind === "call-through") {
      const text = written((w) => emitResume(w, instruction));
      sections.push({ pc: map.pcOf(instruction.resume), text });
    }
  }
  return sections;
}

function emitInstruction(w: Writer, instruction: Exclude<Instruction, { kind: "label" }>): void {
  switch (instruction.kind) {
    case "step":
      emitBoundary(w, instruction.point);
      return emitProbe(w, w.target.state.map.pcOf(instruction.point));
    case "jump":
      return w.add(jump(w, instruction.to));
    case "branch": {
      const condition = emitValue(w, instruction.condition);
      w.requireInitialised(condition);
      return w.add(
        `if(${condition.low}${instruction.when ? "!==" : "==="}0){${jump(w, instruction.to)}}`,
      );
    }
    case "store": {
      const { place, operand } = instruction;
      return emitStore(w, place, emitCargo(w, operand, isWordAligned(place)), isShown(w, place));
    }
    case "clear": {
      const { place, size, isInitialised } = instruction;
      return emitStore(
        w,
        place,
        clearingCargo(size, isInitialised),
        isInitialised && isShown(w, place),
      );
    }
    case "discard":
      emitValue(w, instruction.value);
      return;
    case "hold": {
      const { member, at } = instruction;
      const text = member.kind === "address" ? member.place.mention.text : "";
      const { low, high } = emitValue(w, member);
      return w.add(`hold(${low},${high},${w.target.references.mentions.numberOf({ at, text })});`);
    }
    case "allocate":
      return emitAllocation(w, instruction);
    case "call":
    case "call-through":
      return emitCall(w, instruction);
    case "library":
      return emitLibraryCall(w, instruction);
    case "return":
      return emitReturn(w, instruction.operand);
  }
}

function jump(w: Writer, label: Label): string {
  return `pc=${w.target.state.map.pcOfLabel(w.code, label)};continue;`;
}
