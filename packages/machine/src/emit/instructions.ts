import type { Instruction } from "@mazestep/compiler";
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
import type { Section } from "./chunks";
import { isShown, isWordAligned } from "./places";
import { clearingCargo, emitCargo, emitStore } from "./stores";
import { emitValue } from "./values";
import type { Writer } from "./writer";

export function emitSection(w: Writer, { opening, instructions }: Section): void {
  if (opening === "entry") emitEntry(w);
  else if (opening) emitResume(w, opening);
  for (const instruction of instructions) emitInstruction(w, instruction);
}

function emitInstruction(w: Writer, instruction: Instruction): void {
  const { map } = w.target.state;
  const parts = (w.target.hasParts && w.code.parts.get(instruction)) || [];
  // A return comes to the closing brace only once it has its result.
  const brace = instruction.kind === "return" ? parts.find(({ kind }) => kind === "brace") : null;
  for (const part of parts) if (part !== brace) emitProbe(w, map.pcOf(part));
  if (w.target.isTraced) w.add(`began(${w.target.references.instructions.numberOf(instruction)});`);
  switch (instruction.kind) {
    case "step":
      emitBoundary(w, instruction.point);
      return emitProbe(w, map.pcOf(instruction.point));
    case "label":
      // Hidden code takes no steps, and yet its loops must meet a limit.
      return w.add(w.code.isHidden ? "spend(1);" : "");
    case "loop": {
      const start = `loopStarts[${w.target.state.loops.numberOf(instruction)}]`;
      return w.add(`if(step>${start})${start}=step;`);
    }
    case "jump":
      return w.add(w.jumpTo(map.pcOfLabel(w.code, instruction.to)));
    case "branch": {
      const condition = emitValue(w, instruction.condition);
      w.requireInitialised(condition);
      const truth = condition.truth ?? `(${condition.low}!==0)`;
      const jump = w.jumpTo(map.pcOfLabel(w.code, instruction.to));
      return w.add(`if(${instruction.when ? "" : "!"}${truth}){${jump}}`);
    }
    case "store": {
      const { place, operand } = instruction;
      return emitStore(w, place, emitCargo(w, operand, isWordAligned(place)), isShown(w, place));
    }
    case "clear": {
      const { place, size, isInitialised } = instruction;
      const cargo = clearingCargo(size, isInitialised, isWordAligned(place));
      return emitStore(w, place, cargo, isInitialised && isShown(w, place));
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
      return emitReturn(w, instruction.operand, brace);
  }
}
