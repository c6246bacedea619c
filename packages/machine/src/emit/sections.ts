import type { FunctionCode, Instruction, Label } from "@mazestep/compiler";
import type { Call, CodeMap } from "./code-map";
import type { Routines } from "./routines";

/** The instructions from one pc to the next, which they fall into. */
export interface Section {
  readonly pc: number;
  readonly code: FunctionCode;
  /** What happens on arriving here, before the instructions. */
  readonly opening: "entry" | Call | null;
  readonly instructions: Instruction[];
  /** The sections that jump to it. */
  readonly sources: Section[];
  /** How many sections the loop has that begins here, or 0. */
  loopLength: number;
  isInLoop: boolean;
}

export function sectionsOf(map: CodeMap, routines: Routines, code: FunctionCode): Section[] {
  const sections: Section[] = [];
  const open = (pc: number, opening: Section["opening"]): number =>
    sections.push({
      pc,
      code,
      opening,
      instructions: [],
      sources: [],
      loopLength: 0,
      isInLoop: false,
    }) - 1;
  const positions = new Map<Label, number>();
  const jumps: { from: number; to: Label }[] = [];
  open(map.pcOf(code.entry), "entry");
  for (const one of code.instructions) {
    if (one.kind === "label") positions.set(one.label, open(map.pcOfLabel(code, one.label), null));
    if (one.kind === "step") open(map.pcOf(one.point), null);
    const from = sections.length - 1;
    sections[from].instructions.push(one);
    if (one.kind === "jump" || one.kind === "branch") jumps.push({ from, to: one.to });
    if (one.kind === "call-through" || (one.kind === "call" && !routines.of(one.callee)))
      open(map.pcOf(one.resume), one);
  }
  for (const { from, to } of jumps) {
    const position = positions.get(to) ?? 0;
    sections[position].sources.push(sections[from]);
    if (position <= from) sections[position].loopLength = from - position + 1;
  }
  let loopEnd = 0;
  sections.forEach((section, i) => {
    loopEnd = Math.max(loopEnd, i + section.loopLength);
    section.isInLoop = i < loopEnd;
  });
  return sections;
}

/** Puts together the sections of each loop that is entered only at its head. Any other stands alone. */
export function groupLoops(
  sections: readonly Section[],
  entries: ReadonlySet<number>,
): Section[][] {
  const groups: Section[][] = [];
  for (let i = 0; i < sections.length; i += groups[groups.length - 1].length) {
    const { loopLength } = sections[i];
    const loop = sections.slice(i, i + loopLength);
    const isInner = ({ pc, sources }: Section): boolean =>
      !entries.has(pc) && sources.every((source) => loop.includes(source));
    const isClosed = loopLength > 1 && loop.length === loopLength && loop.slice(1).every(isInner);
    groups.push(isClosed ? loop : [sections[i]]);
  }
  return groups;
}
