import type {
  FunctionCode,
  Instruction,
  Local,
  Operand,
  Place,
  Program,
  Static,
} from "@mazestep/compiler";
import { Assignments } from "./assignments";
import { partsOf, walk } from "./walk";

/** Stands for all that is never followed, such as what a pointer leads to. */
const UNKNOWN = "unknown";

/** Stands for the result of a library function, which always has a value. */
const SURE = "sure";

/** A function stands for its result. */
type Holder = Local | Static | FunctionCode | typeof UNKNOWN | typeof SURE;

/**
 * Which variables may ever hold something uninitialised: those that may be read before they have a
 * value or are pointed to, and all that these are copied to. Generated code reads no shadow of the others.
 */
export class Doubts {
  private readonly doubted = new Set<Holder>([UNKNOWN]);
  private readonly flows = new Map<Holder, Holder[]>();
  private readonly results = new Map<Place, Holder>();
  /** Per store: whether the variable already has a value there. */
  private readonly overwrites = new Map<Place, boolean>();

  /** `carries` is false for code that gives up where it would copy an uninitialised scalar. */
  constructor(
    program: Program,
    private readonly carries: boolean = true,
  ) {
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

  /** Whether the shadow is zero before a store to this place, and stays so. */
  isClean(place: Place): boolean {
    const isStatic = place.root.kind === "variable" && place.root.variable.storage === "static";
    // A local's first store must clear what an earlier frame has left there.
    return (isStatic || this.overwrites.get(place) === true) && !this.isDoubted(place);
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
    const assignments = new Assignments(code);
    const declaredUnset = new Set<Holder>();
    const readUnset = new Set<Holder>();
    let latest: Holder = UNKNOWN;
    for (const instruction of code.instructions) {
      walk(instruction, (operand) => {
        if (!("place" in operand)) return;
        const { place } = operand;
        if (place.root.kind === "returned") {
          const earlier = this.results.get(place) ?? latest;
          const isAmbiguous = earlier !== latest;
          this.results.set(place, isAmbiguous ? UNKNOWN : latest);
          if (isAmbiguous) this.doubted.add(earlier);
        }
        if (operand.kind === "address") this.doubted.add(this.holderOf(place));
        else if (!assignments.isSet(place, instruction)) readUnset.add(this.holderOf(place));
      });
      if (instruction.kind === "clear" && !instruction.isInitialised)
        declaredUnset.add(this.holderOf(instruction.place));
      this.noteWrites(code, instruction, assignments);
      if (instruction.kind === "call") latest = instruction.callee;
      else if (instruction.kind === "library") latest = SURE;
      else if (instruction.kind === "label" || instruction.kind === "call-through")
        latest = UNKNOWN;
    }
    for (const holder of declaredUnset) if (readUnset.has(holder)) this.doubted.add(holder);
  }

  private noteWrites(code: FunctionCode, instruction: Instruction, assignments: Assignments): void {
    if (instruction.kind === "store") {
      const { place } = instruction;
      const isSet = assignments.isSet(place, instruction);
      this.overwrites.set(place, isSet && this.overwrites.get(place) !== false);
      this.connect(instruction.operand, this.holderOf(place));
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
    if (operand.kind !== "bytes" && !this.carries) return;
    if (operand.kind !== "load" && operand.kind !== "bytes") {
      return partsOf(operand).forEach((part) => this.connect(part, target));
    }
    const source = this.holderOf(operand.place);
    const targets = this.flows.get(source) ?? [];
    targets.push(target);
    this.flows.set(source, targets);
  }
}
