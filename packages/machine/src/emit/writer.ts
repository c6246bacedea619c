import type { FunctionCode, Instruction, Mention, Place, Value } from "@mazestep/compiler";
import type { Compare } from "../listeners";
import { Catalogue } from "../memory/catalogue";
import type { FrameLayout } from "../memory/layout";
import { PAGE_BYTES } from "../memory/pages";
import type { State } from "../state";
import { FRAME_WORD, markDirty, type Address } from "./addresses";
import type { Doubts } from "./doubts";

export type Calculation = Extract<Value, { kind: "arithmetic" }>;

/** What the generated code refers to by number. The user's text never enters it. */
export class References {
  readonly places = new Catalogue<Place>();
  readonly mentions = new Catalogue<Mention>();
  readonly calculations = new Catalogue<Calculation>();
  readonly compares = new Catalogue<Compare>();
  readonly instructions = new Catalogue<Instruction>();
  readonly values = new Catalogue<Value>();
}

export interface Target {
  readonly state: State;
  readonly references: References;
  readonly doubts: Doubts;
  readonly hasVacancies: boolean;
  readonly isObserved: boolean;
  /** It is observed, and tells a `Tracer` too. */
  readonly isTraced: boolean;
  /** Probes can flag the parts of a step too. */
  readonly hasParts: boolean;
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
  /** For a comparison, the same as a boolean. */
  readonly truth?: string;
  /** For a `float` or `double` that turns out to be NaN, whose sign JavaScript does not keep. */
  readonly isNegativeNan?: string;
}

/** Gathers the JavaScript for one section. */
export class Writer {
  readonly frame: FrameLayout;
  private readonly lines: string[] = [];
  private readonly recalled = new Map<string, string>();
  private names = 0;

  constructor(
    readonly target: Target,
    readonly code: FunctionCode,
    /** The pcs of the later sections in this chunk. */
    private readonly ahead: ReadonlySet<number>,
  ) {
    this.frame = target.state.layout.frameOf(code);
  }

  add(line: string): void {
    this.lines.push(line);
  }

  /** Evaluates now, and returns a name for the result. */
  bind(expression: string): string {
    const name = `t${this.names++}`;
    this.add(`let ${name}=${expression};`);
    return name;
  }

  /** The same, for what stays as it is until `forget`: it is evaluated once. */
  recall(expression: string): string {
    const name = this.recalled.get(expression) ?? this.bind(expression);
    this.recalled.set(expression, name);
    return name;
  }

  forget(): void {
    this.recalled.clear();
  }

  jumpTo(pc: number): string {
    return this.ahead.has(pc) ? `break at${pc};` : `pc=${pc};continue;`;
  }

  /** The pages at both ends of the top frame are always marked, and a small frame has no others. */
  markDirty(address: Address, size: number, alignment: number): void {
    const isMarked = address.base === FRAME_WORD && address.offset + size <= this.frame.size;
    if (!isMarked || this.frame.size > PAGE_BYTES) this.add(markDirty(address, size, alignment));
  }

  /** The run is about to depend on the value. */
  requireInitialised({ taints }: Computed): void {
    for (const { test, mention } of taints) {
      this.add(
        `if(${test})uninitialised(${this.target.references.mentions.numberOf(mention)},${test});`,
      );
    }
  }

  toString(): string {
    return `{${this.lines.join("")}}`;
  }
}
