import type { Span } from "../lex/source-text";
import type { Local } from "../program/program";
import type { CType, IntegerType } from "../program/types";
import type { Chain } from "./scope";
import type { Target } from "./tree";

export interface OpenSwitch {
  readonly type: IntegerType;
  readonly chain: Chain | null;
  /** The default is under null. */
  readonly cases: Map<bigint | null, Target>;
}

export interface NamedLabel {
  readonly target: Target;
  readonly firstMention: Span;
  isDefined: boolean;
}

/** What is gathered while one function's body is checked. */
export class Routine {
  readonly locals: Local[] = [];
  readonly escaping = new Set<Local>();
  readonly jumpedOver = new Set<Local>();
  readonly labels = new Map<string, NamedLabel>();
  readonly breaks: Target[] = [];
  readonly continues: Target[] = [];
  readonly switches: OpenSwitch[] = [];
  /** The local whose initialiser is being checked, until that initialiser mentions it. */
  unmentioned: Local | null = null;
  private readonly passedByGoto = new Set<Chain>();
  private readonly passedBySwitch = new Set<Chain>();

  constructor(
    readonly name: string,
    readonly result: CType,
  ) {}

  label(name: string, span: Span): NamedLabel {
    const label = this.labels.get(name) ?? {
      target: Symbol(),
      firstMention: span,
      isDefined: false,
    };
    this.labels.set(name, label);
    return label;
  }

  /** Notes the locals at a label that a jump may have passed: from `origin`, or from anywhere. */
  noteLanding(chain: Chain | null, origin: OpenSwitch | null): void {
    const passed = origin ? this.passedBySwitch : this.passedByGoto;
    for (let link = chain; link && link !== origin?.chain; link = link.earlier) {
      if (passed.has(link)) return;
      passed.add(link);
      const { meaning } = link;
      if (meaning.kind === "variable" && meaning.variable.storage === "local") {
        this.jumpedOver.add(meaning.variable);
      }
    }
  }
}
