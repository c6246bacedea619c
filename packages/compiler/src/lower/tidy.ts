import type { Instruction, Label } from "../program/code";

/** Takes out what plain lowering leaves behind: dead code, idle jumps and unused labels. */
export function tidy(instructions: readonly Instruction[]): Instruction[] {
  return reachable(withoutDetours(reachable(instructions)));
}

function reachable(instructions: readonly Instruction[]): Instruction[] {
  const positions = new Map<Label, number>();
  instructions.forEach((one, i) => one.kind === "label" && positions.set(one.label, i));
  const isReached = new Uint8Array(instructions.length);
  const used = new Set<Label>();
  const starts = [0];
  for (const start of starts) {
    for (let i = start; i < instructions.length && !isReached[i]; i++) {
      const one = instructions[i];
      isReached[i] = 1;
      if (one.kind === "jump" || one.kind === "branch") {
        used.add(one.to);
        starts.push(positions.get(one.to) ?? 0);
      }
      if (one.kind === "jump" || one.kind === "return") break;
    }
  }
  return instructions.filter((one, i) =>
    one.kind === "label" ? used.has(one.label) : isReached[i],
  );
}

function withoutDetours(instructions: readonly Instruction[]): Instruction[] {
  const kept: Instruction[] = [];
  instructions.forEach((one, i) => {
    const previous = kept.at(-1);
    if (one.kind !== "jump") kept.push(one);
    else if (isNext(instructions, i, one.to)) return;
    else if (previous?.kind === "branch" && isNext(instructions, i, previous.to)) {
      kept[kept.length - 1] = { ...previous, when: !previous.when, to: one.to };
    } else kept.push(one);
  });
  return kept;
}

/** Whether the label is among those that directly follow a position. */
function isNext(instructions: readonly Instruction[], position: number, label: Label): boolean {
  for (let i = position + 1; i < instructions.length; i++) {
    const one = instructions[i];
    if (one.kind !== "label") break;
    if (one.label === label) return true;
  }
  return false;
}
