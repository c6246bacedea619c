import type { FunctionCode, Instruction, Local, Mention, Place, Value } from "@mazestep/compiler";
import type { Compare } from "../listeners";
import { Catalogue } from "../memory/catalogue";
import type { FrameLayout } from "../memory/layout";
import { PAGE_BYTES } from "../memory/pages";
import type { State } from "../state";
import { INITIALS, type VariableType } from "../wasm/numbers";
import { FRAME_WORD, markDirty, type Address } from "./addresses";
import type { Doubts } from "./doubts";
import { Knowledge, type Held, type Referent } from "./knowledge";
import type { Needs, Rarity } from "./needs";
import type { Routine, Routines } from "./routines";

export type Calculation = Extract<Value, { kind: "arithmetic" }>;

/** What the generated code refers to by number. The user's text never enters it. */
export class References {
  readonly places = new Catalogue<Place>();
  readonly mentions = new Catalogue<Mention>();
  readonly calculations = new Catalogue<Calculation>();
  readonly compares = new Catalogue<Compare>();
  readonly instructions = new Catalogue<Instruction>();
  readonly values = new Catalogue<Value>();
  readonly helpers = new Catalogue<Helper>();
}

export interface Target {
  readonly state: State;
  readonly references: References;
  readonly doubts: Doubts;
  readonly routines: Routines;
  readonly hasVacancies: boolean;
  readonly hasSharing: boolean;
  readonly isObserved: boolean;
  /** It is observed, and tells a `Tracer` too. */
  readonly isTraced: boolean;
  /** Probes can flag the parts of a step too. */
  readonly hasParts: boolean;
  /** If set, the code serves only these needs. */
  readonly needs: Needs | null;
  /** The code is to become WebAssembly. */
  readonly isTranslated: boolean;
}

/** A part of the machine that is written as generated code, to spare WebAssembly a call of JavaScript. */
export interface Helper {
  readonly parameters: readonly string[];
  /** Gives the body, which must return an `int`. */
  readonly write: (w: Writer) => string;
}

/** A function that is made for one number: a routine, a helper, or a call of the library. */
export interface Link {
  readonly maker: "routine" | "helper" | "linkCall";
  readonly id: number;
}

/** A load that a value depends on: JavaScript that is non-zero if it was uninitialised. */
export interface Taint {
  readonly test: string;
  readonly mention: Mention;
}

/**
 * A value as JavaScript that is cheap to repeat. `low` is a float itself, the bits of a `long
 * double` as a bigint, or else a signed 32-bit number. `high` is the other half of a long, the block
 * of a pointer, and "0" for anything else.
 */
export interface Computed {
  readonly low: string;
  readonly high: string;
  readonly taints: readonly Taint[];
  /** The address that it was loaded from. */
  readonly source?: string;
  readonly referent?: Referent;
  /** For a comparison, the same as a boolean. */
  readonly truth?: string;
  /** For a `float` or `double` that turns out to be NaN, whose sign JavaScript does not keep. */
  readonly isNegativeNan?: string;
}

/** The function whose code is being written. */
export interface Activation {
  readonly code: FunctionCode;
  /** Its offsets and its size count from `FRAME_WORD`, which an inlined routine leaves as it was. */
  readonly frame: FrameLayout;
  /** Null if it runs in a frame of the machine's. */
  readonly routine: RoutineActivation | null;
}

/** One of a routine's `variables`. If it is ever assigned, its parts are JavaScript variables. */
export interface RoutineVariable extends Held {
  readonly isAssigned: boolean;
}

export interface RoutineActivation extends Routine {
  /** Makes its labels and names differ from those of another call. */
  readonly prefix: string;
  /** Where its frame would begin. */
  readonly start: number;
  /** The size of the top frame, if `FRAME_WORD` is its start. Otherwise 0. */
  readonly markedBytes: number;
  readonly values: ReadonlyMap<Local, RoutineVariable>;
  /** Writes a `return`, which gives null unless there is a `result`. */
  readonly leave: (result: Held | null) => void;
}

/** The label of the loop round a function's `switch`. */
export const DISPATCH = "dispatch";

export const dispatchTo = (pc: number | string): string => `pc=${pc};continue ${DISPATCH};`;

/** Gathers the JavaScript of one generated function. */
export class Writer {
  known = new Knowledge();
  /** False after a jump, until the next label. */
  isReached = true;
  /** Code that runs once is better short than fast. */
  isRunOnce = false;
  /** By name. In JavaScript they are variables around the function. */
  readonly links = new Map<string, Link>();
  /** It computes with a `long double`, which only JavaScript can hold. */
  hasExtended = false;
  /** The labels that `break` can still reach, with what is known on the ways there so far. */
  private readonly ahead = new Map<string, Knowledge | null>();
  /** The pc at the head of the JavaScript loop that is being written. */
  loopHead: number | null = null;
  private text = "";
  private readonly names = new Set<string>();
  private prefixes = 0;

  constructor(
    readonly target: Target,
    public activation: Activation,
  ) {}

  get code(): FunctionCode {
    return this.activation.code;
  }

  get frame(): FrameLayout {
    return this.activation.frame;
  }

  add(line: string): void {
    this.text += line;
  }

  /** Evaluates now, and returns a name for the result. */
  bind(expression: string, type: VariableType = "int"): string {
    const name = INITIALS[type] + this.known.names++;
    this.names.add(name);
    this.add(`${name}=${expression};`);
    return name;
  }

  /** The same, for what stays as it is until `forget`: it is evaluated once. */
  recall(expression: string, type: VariableType = "int"): string {
    const name = this.known.recalled.get(expression) ?? this.bind(expression, type);
    this.known.recalled.set(expression, name);
    return name;
  }

  forget(): void {
    this.known.recalled.clear();
  }

  /** What to call. JavaScript makes it when the run first comes to it. */
  link(maker: Link["maker"], id: number): string {
    const name = maker + id;
    this.links.set(name, { maker, id });
    return this.target.isTranslated ? name : `(${name}??=${maker}(${id}))`;
  }

  callOf(helper: Helper, ...operands: (string | number)[]): string {
    return `${this.nameOf(helper)}(${operands})`;
  }

  nameOf(helper: Helper): string {
    return this.link("helper", this.target.references.helpers.numberOf(helper));
  }

  newPrefix(): string {
    return `r${this.prefixes++}_`;
  }

  labelOf(pc: number): string {
    return `${this.activation.routine?.prefix ?? ""}at${pc}`;
  }

  /** Begins a block, whose end `close` writes. */
  open(label: string): void {
    this.ahead.set(label, null);
    this.add(`${label}:{`);
  }

  /** At an entry, control can also come from anywhere else, so nothing is known. */
  close(label: string, isEntry: boolean = false): void {
    const other = this.ahead.get(label);
    this.ahead.delete(label);
    this.add("}\n");
    if (isEntry) this.known = new Knowledge();
    else if (other && this.isReached) this.known.meet(other);
    else if (other) this.known = other;
    this.isReached ||= isEntry || Boolean(other);
  }

  breakTo(label: string): string {
    const other = this.ahead.get(label);
    if (this.isReached && other) other.meet(this.known);
    else if (this.isReached) this.ahead.set(label, this.known.copy());
    return `break ${label};`;
  }

  jumpTo(pc: number): string {
    const label = this.labelOf(pc);
    if (this.ahead.has(label)) return this.breakTo(label);
    return pc === this.loopHead ? `continue ${label};` : dispatchTo(pc);
  }

  /** Adds code after which control does not go on. */
  end(line: string): void {
    this.add(line);
    this.isReached = false;
  }

  /** For a call that never returns. Saying so lets the engine keep its values in registers. */
  endIf(test: string, call: string): void {
    this.add(`if(${test}){${call};return 0;}`);
  }

  handles(rarity: Rarity): boolean {
    return this.target.needs?.rarities.has(rarity) ?? true;
  }

  /**
   * Does `remedy` if one of the tests holds. Code that does not handle the rarity gives up instead,
   * and so it need not repeat a test. The tests must be of names that never change.
   */
  guard(rarity: Rarity, tests: readonly string[], remedy: string): void {
    if (this.handles(rarity)) return this.add(`if(${tests.join("||")})${remedy}`);
    for (const test of tests) {
      if (!this.known.refuted.has(test)) this.add(`if(${test})throw unforeseen;`);
      this.known.refuted.add(test);
    }
  }

  /** The pages at both ends of the top frame are always marked, and a small frame has no others. */
  markDirty(address: Address, size: number, alignment: number): void {
    const { routine, frame } = this.activation;
    const top = routine ? routine.markedBytes : frame.size;
    const isMarked = address.base === FRAME_WORD && address.offset + size <= top;
    if (!isMarked || top > PAGE_BYTES) this.add(markDirty(address, size, alignment));
  }

  /** The run is about to depend on the value. */
  requireInitialised({ taints }: Computed): void {
    for (const { test, mention } of taints) {
      const id = this.target.references.mentions.numberOf(mention);
      this.guard("uninitialised", [test], `uninitialised(${id},${test});`);
    }
  }

  /** JavaScript's declarations of what `bind` has named. */
  get declarations(): string {
    return this.names.size > 0 ? `var ${[...this.names]};` : "";
  }

  toString(): string {
    return this.text;
  }
}
