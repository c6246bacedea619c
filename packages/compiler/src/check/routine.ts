import { INT } from "../arithmetic/integers";
import type { Span } from "../lex/source-text";
import type { Local } from "../program/program";
import type { CType, IntegerType } from "../program/types";
import { constant } from "./build";
import type { Chain, Meaning } from "./scope";
import { evaluation, type Action, type Case, type Target, type Typed } from "./tree";
import { VOID } from "./type-rules";

/** What must be done on leaving the scope of each live object, latest first. */
export interface Cleanup {
  readonly make: (at: Span) => Typed;
  /** Where its scope ends. */
  readonly closing: Span | null;
  /** It is not for the usual ways out. */
  readonly isForUnwinding?: boolean;
  /** For a `try`, where an exception goes next. */
  readonly handler?: Target;
  readonly earlier: Cleanup | null;
}

/** Where `break` or `continue` goes, and which objects are still alive there. */
export interface Exit {
  readonly target: Target;
  readonly cleanups: Cleanup | null;
  /** How many blocks of names lie around it. */
  readonly depth: number;
}

export interface OpenSwitch {
  readonly cleanups: Cleanup | null;
  readonly type: IntegerType;
  readonly chain: Chain | null;
  /** The default is under null. */
  readonly cases: Map<bigint | null, Case>;
  /** Those of them that take several values. */
  readonly ranges: Case[];
}

interface NamedLabel {
  readonly target: Target;
  readonly firstMention: Span;
  isDefined: boolean;
  chain: Chain | null;
  cleanups: Cleanup | null;
}

/** What is gathered while one function's body is checked. */
export class Routine {
  readonly locals: Local[] = [];
  readonly escaping = new Set<Local>();
  readonly jumpedOver = new Set<Local>();
  /** In C++, the locals that are declared with a value, which no jump may pass. */
  readonly initialised = new Set<Meaning>();
  readonly labels = new Map<string, NamedLabel>();
  readonly breaks: Exit[] = [];
  readonly continues: Exit[] = [];
  readonly switches: OpenSwitch[] = [];
  cleanups: Cleanup | null = null;
  /** Where the innermost scope ends. */
  closing: Span | null = null;
  /** The code that only an exception reaches. */
  readonly pads: Action[] = [];
  /** Run at the end of the function, when every label is known. */
  readonly gotos: (() => void)[] = [];
  /** The local whose initialiser is being checked, until that initialiser mentions it. */
  unmentioned: Local | null = null;
  private readonly landings = new Map<Cleanup, Target>();
  private readonly passedByGoto = new Set<Chain>();
  private readonly passedBySwitch = new Set<Chain>();

  constructor(
    readonly name: string,
    readonly result: CType,
    readonly mayUnwind = false,
  ) {}

  onLeaving(make: Cleanup["make"], more?: Pick<Cleanup, "isForUnwinding" | "handler">): void {
    this.cleanups = { make, closing: this.closing, earlier: this.cleanups, ...more };
  }

  onUnwinding(make: Cleanup["make"]): void {
    if (this.mayUnwind) this.onLeaving(make, { isForUnwinding: true });
  }

  /** Gives what makes an exception in an action end the objects that are alive now. */
  guard(): (body: Action) => Action {
    if (!this.mayUnwind) return (body) => body;
    const landing = this.landingOf(this.cleanups);
    return (body) => ({ kind: "guarded", landing, body });
  }

  private landingOf(link: Cleanup | null): Target | null {
    if (!link?.closing) return null;
    const known = this.landings.get(link);
    if (known) return known;
    const { make, closing: span, handler, earlier } = link;
    const target = Symbol();
    this.landings.set(link, target);
    const landing = handler ?? this.landingOf(earlier);
    const body = evaluation({ kind: "unwind", type: VOID, span });
    this.pads.push({ kind: "label", target }, evaluation(make(span)), {
      kind: "guarded",
      landing,
      body,
    });
    return target;
  }

  /** Ends the objects that are alive now and were not at `until`. */
  leaving(until: Cleanup | null, at: Span): Typed[] {
    const made: Typed[] = [];
    for (let link = this.cleanups; link && link !== until; link = link.earlier)
      made.push(link.isForUnwinding ? constant(0n, INT, at) : link.make(at));
    return made;
  }

  label(name: string, span: Span): NamedLabel {
    const label = this.labels.get(name) ?? {
      target: Symbol(),
      firstMention: span,
      isDefined: false,
      chain: null,
      cleanups: null,
    };
    this.labels.set(name, label);
    return label;
  }

  /** Notes the locals at a label that a jump may have passed: from `origin`, or from anywhere. Gives the names that are new. */
  noteLanding(chain: Chain | null, origin: OpenSwitch | null): Chain[] {
    const fresh: Chain[] = [];
    const passed = origin ? this.passedBySwitch : this.passedByGoto;
    for (let link = chain; link && link !== origin?.chain; link = link.earlier) {
      if (passed.has(link)) break;
      passed.add(link);
      fresh.push(link);
      const { meaning } = link;
      if (meaning.kind === "variable" && meaning.variable.storage === "local") {
        this.jumpedOver.add(meaning.variable);
      }
    }
    return fresh;
  }
}
