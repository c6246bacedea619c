import type { FunctionCode, Instruction } from "@mazestep/compiler";
import {
  emitAllocation,
  emitBoundary,
  emitCall,
  emitEntry,
  emitResume,
  emitReturn,
  STORE_STEP,
} from "./calls";
import { emitProbe } from "./flagged-points";
import { emitLibraryCall } from "./library-calls";
import { isShown, isWordAligned, variableOf } from "./places";
import { emitRoutineCall } from "./routine-calls";
import { groupLoops, type Section } from "./sections";
import { clearingCargo, emitAssignment, emitCargo, emitStore } from "./stores";
import { emitValue } from "./values";
import { DISPATCH, type Activation, type Target, type Writer } from "./writer";

/** One round of a loop in hidden code takes about as long as so many steps. */
const LOOP_WORK = 3;

export function activationOf({ state }: Target, code: FunctionCode): Activation {
  return { code, frame: state.layout.frameOf(code), routine: null };
}

/**
 * Each section follows the end of a labelled block, the first section's innermost. So `break` can
 * reach any later section directly. A call, a return or a jump backwards goes round by the `switch`
 * on the `entries`. `last` follows the last section.
 */
export function emitSections(
  w: Writer,
  sections: readonly Section[],
  entries: readonly number[],
  last: string = "",
): void {
  const isEntry = new Set(entries);
  const groups = groupLoops(sections, isEntry);
  const isLabelled = ({ pc, sources }: Section): boolean => isEntry.has(pc) || sources.length > 0;
  function open(heads: readonly Section[]): void {
    for (const { pc } of heads.filter(isLabelled).reverse()) w.open(w.labelOf(pc));
  }
  function arrive(section: Section): void {
    if (!w.activation.routine) {
      w.activation = activationOf(w.target, section.code);
      w.isRunOnce = section.code === w.target.state.layout.program.main && !section.isInLoop;
    }
    if (isLabelled(section)) w.close(w.labelOf(section.pc), isEntry.has(section.pc));
  }
  function emitLoop([head, ...rest]: readonly Section[]): void {
    const label = w.labelOf(head.pc);
    w.open(`${label}_end`);
    w.add(`${label}:for(;;){`);
    w.loopHead = head.pc;
    open(rest);
    emitSection(w, head);
    for (const section of rest) {
      arrive(section);
      emitSection(w, section);
    }
    w.loopHead = null;
    w.end(`${w.breakTo(`${label}_end`)}}`);
    w.close(`${label}_end`);
  }

  if (entries.length > 0) w.add(`${DISPATCH}:for(;;){`);
  open(groups.map(([head]) => head));
  const cases = entries.map((pc) => `case ${pc}:break ${w.labelOf(pc)};`);
  if (entries.length > 0) w.end(`switch(pc){${cases.join("")}}return pc;`);
  for (const group of groups) {
    arrive(group[0]);
    if (group.length === group[0].loopLength) emitLoop(group);
    else emitSection(w, group[0]);
  }
  if (entries.length > 0) w.end(`${last}}`);
}

function emitSection(w: Writer, { pc, opening, instructions, loopLength }: Section): void {
  if (opening === "entry" && !w.activation.routine) emitEntry(w);
  else if (opening && opening !== "entry") emitResume(w, opening);
  if (w.code.isHidden && loopLength > 0 && !w.activation.routine)
    w.add(`if(work[0]>workAlarm[1]){${STORE_STEP}return ${~pc};}`);
  // Hidden code takes no steps, and yet its loops must meet a limit.
  if (w.code.isHidden && loopLength > 0)
    w.add(`work[0]=work[0]+${LOOP_WORK};if(work[0]>workAlarm[0])spend(0);`);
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
      return;
    case "loop": {
      const start = `loopStarts[${w.target.state.loops.numberOf(instruction)}]`;
      return w.add(`if(step>${start})${start}=step;`);
    }
    case "jump":
      return w.end(w.jumpTo(map.pcOfLabel(w.code, instruction.to)));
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
      const variable = variableOf(w, place);
      const shadow = isInitialised ? "0" : "-1";
      if (variable) return emitAssignment(w, variable, { low: "0", high: "0", shadow });
      const cargo = clearingCargo(w, size, isInitialised, isWordAligned(place));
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
    case "call": {
      const routine = w.target.routines.of(instruction.callee);
      return routine ? emitRoutineCall(w, instruction, routine) : emitCall(w, instruction);
    }
    case "call-through":
      return emitCall(w, instruction);
    case "library":
      return emitLibraryCall(w, instruction);
    case "return":
      return emitReturn(w, instruction.operand, brace);
  }
}
