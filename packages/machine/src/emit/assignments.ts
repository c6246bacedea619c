import { sizeOf } from "@mazestep/compiler";
import type { FunctionCode, Instruction, Label, Local, Place } from "@mazestep/compiler";
import { SCALAR_BYTES } from "./scalars";

const SCALAR_KINDS = ["integer", "float", "pointer"];

/**
 * Where in a function a local may have no value yet. It follows the scalars that nothing points to,
 * each as one bit of a set.
 */
export class Assignments {
  private readonly bits = new Map<unknown, bigint>();
  private readonly unsetBefore = new Map<Instruction, bigint>();
  private readonly unsetAtLabel = new Map<Label, bigint>();

  constructor({ parameters, locals, instructions }: FunctionCode) {
    const isFollowed = ({ isAddressed, type }: Local): boolean =>
      !isAddressed && SCALAR_KINDS.includes(type.kind);
    const follow = (local: Local): unknown => this.bits.set(local, 1n << BigInt(this.bits.size));
    locals.filter(isFollowed).forEach(follow);
    const atEntry = (1n << BigInt(this.bits.size)) - 1n;
    parameters.filter(isFollowed).forEach(follow);
    while (this.spread(instructions, atEntry));
  }

  /** Whether the place is of such a local, and that has a value on every way to the instruction. */
  isSet(place: Place, instruction: Instruction): boolean {
    const bit = this.bitOf(place);
    return bit !== 0n && ((this.unsetBefore.get(instruction) ?? 0n) & bit) === 0n;
  }

  private bitOf({ root }: Place): bigint {
    return (root.kind === "variable" && this.bits.get(root.variable)) || 0n;
  }

  /** One pass. Returns whether a jump backwards has brought news. */
  private spread(instructions: readonly Instruction[], atEntry: bigint): boolean {
    const passed = new Set<Label>();
    let unset = atEntry;
    let hasNews = false;
    for (const one of instructions) {
      if (one.kind === "label") {
        unset |= this.unsetAtLabel.get(one.label) ?? 0n;
        this.unsetAtLabel.set(one.label, unset);
        passed.add(one.label);
      }
      this.unsetBefore.set(one, unset | (this.unsetBefore.get(one) ?? 0n));
      if (one.kind === "jump" || one.kind === "branch") {
        const known = this.unsetAtLabel.get(one.to) ?? 0n;
        this.unsetAtLabel.set(one.to, known | unset);
        hasNews ||= passed.has(one.to) && (known | unset) !== known;
      }
      if (one.kind === "jump" || one.kind === "return") unset = 0n;
      else if (one.kind === "clear" && !one.isInitialised) unset |= this.bitOf(one.place);
      else if ((one.kind === "clear" || one.kind === "store") && isWhole(one))
        unset &= ~this.bitOf(one.place);
    }
    return hasNews;
  }
}

function isWhole(write: Extract<Instruction, { kind: "store" | "clear" }>): boolean {
  const { root } = write.place;
  const written = write.kind === "clear" ? write : write.operand;
  const size = "size" in written ? written.size : SCALAR_BYTES[written.scalar];
  return root.kind === "variable" && size === sizeOf(root.variable.type);
}
