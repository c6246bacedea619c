import type {
  FunctionCode,
  Instruction,
  Local,
  Operand,
  Place,
  Program,
  Static,
} from "@mazestep/compiler";
import { partsOf, walk } from "./walk";

/** Stands for all that is never followed, such as what a pointer leads to. */
const UNKNOWN = "unknown";

/** A function stands for its result. */
type Holder = Local | Static | FunctionCode | typeof UNKNOWN;

/**
 * Which variables may ever hold something uninitialised: those that are declared without a value
 * or pointed to, and all that these are copied to. Generated code reads no shadow of the others.
 */
export class Doubts {
  private readonly doubted = new Set<Holder>([UNKNOWN]);
  private readonly flows = new Map<Holder, Holder[]>();
  private readonly results = new Map<Place, Holder>();

  constructor(program: Program) {
    for (const { code, pointers } of program.statics) {
      for (const { target } of pointers) this.doubted.add(target);
      for (const parameter of code?.parameters ?? []) this.doubted.add(parameter);
    }
    for (const code of program.functions) this.follow(code);
    for (const holder of this.doubted) {
      for (const target of this.flows.get(holder) ?? []) this.doubted.add(target);
    }
  }

  isDoubted(place: Place): boolean {
    return this.doubted.has(this.holderOf(place));
  }

  /** A function stands for its result. */
  has(holder: Local | FunctionCode): boolean {
    return this.doubted.has(holder);
  }

  private holderOf(place: Place): Holder {
    const { root } = place;
    return root.kind === "variable" ? root.variable : (this.results.get(place) ?? UNKNOWN);
  }

  private follow(code: FunctionCode): void {
    let latest: Holder = UNKNOWN;
    for (const instruction of code.instructions) {
      walk(instruction, (operand) => {
        if (!("place" in operand)) return;
        const { place } = operand;
        if (place.root.kind === "returned") {
          const isAmbiguous = (this.results.get(place) ?? latest) !== latest;
          if (isAmbiguous) this.doubted.add(this.holderOf(place));
          else this.results.set(place, latest);
        }
        if (operand.kind === "address") this.doubted.add(this.holderOf(place));
      });
      this.noteWrites(code, instruction);
      if (instruction.kind === "call") latest = instruction.callee;
      else if (["label", "library", "call-through"].includes(instruction.kind)) latest = UNKNOWN;
    }
  }

  private noteWrites(code: FunctionCode, instruction: Instruction): void {
    if (instruction.kind === "store") {
      this.connect(instruction.operand, this.holderOf(instruction.place));
    } else if (instruction.kind === "clear") {
      if (!instruction.isInitialised) this.doubted.add(this.holderOf(instruction.place));
    } else if (instruction.kind === "call") {
      const { operands, callee } = instruction;
      operands.forEach((operand, i) => this.connect(operand, callee.parameters[i]));
    } else if (instruction.kind === "return") {
      if (instruction.operand) this.connect(instruction.operand, code);
      else this.doubted.add(code);
    }
  }

  /** A load has checked its subscripts, so only what it loads is carried on. */
  private connect(operand: Operand, target: Holder): void {
    if (operand.kind !== "load" && operand.kind !== "bytes") {
      return partsOf(operand).forEach((part) => this.connect(part, target));
    }
    const source = this.holderOf(operand.place);
    const targets = this.flows.get(source) ?? [];
    targets.push(target);
    this.flows.set(source, targets);
  }
}
