import type { FunctionCode, Mention, Place, Value } from "@mazestep/compiler";
import type { Compare } from "../listeners";
import { Catalogue } from "../memory/catalogue";
import type { FrameLayout } from "../memory/layout";
import type { State } from "../state";

export type Calculation = Extract<Value, { kind: "arithmetic" }>;

/** What the generated code refers to by number. The user's text never enters it. */
export class References {
  readonly places = new Catalogue<Place>();
  readonly mentions = new Catalogue<Mention>();
  readonly calculations = new Catalogue<Calculation>();
  readonly compares = new Catalogue<Compare>();
}

export interface Target {
  readonly state: State;
  readonly references: References;
  readonly isObserved: boolean;
}

/** A load that a value depends on: JavaScript that is non-zero if it was uninitialised. */
export interface Taint {
  readonly test: string;
  readonly mention: Mention;
}

/**
 * A value as JavaScript that is cheap to repeat. `low` is a float itself, or else a signed 32-bit
 * number; `high` is the other half of a long, the block of a pointer, and "0" for anything else.
 */
export interface Computed {
  readonly low: string;
  readonly high: string;
  readonly taints: readonly Taint[];
  /** The address that it was loaded from. */
  readonly source?: string;
}

/** Gathers the JavaScript for one instruction. */
export class Writer {
  readonly frame: FrameLayout;
  private readonly lines: string[] = [];
  private names = 0;

  constructor(
    readonly target: Target,
    readonly code: FunctionCode,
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

  /** The run is about to depend on the value. */
  requireInitialised({ taints }: Computed): void {
    for (const { test, mention } of taints) {
      this.add(`if(${test})uninitialised(${this.target.references.mentions.numberOf(mention)});`);
    }
  }

  toString(): string {
    return `{${this.lines.join("")}}`;
  }
}
