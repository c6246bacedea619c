import type { Recording, Work } from "@mazestep/recorder";
import type { Figure, OpenFigure } from "../contract/figure";
import type { Variable } from "../shapes/variables";
import type { Study } from "../study/facts";
import { Rank } from "../study/rank";
import { studyOf } from "../study/study";
import { Contents } from "./contents";
import { FIGURES, type FigureScene } from "./figure-list";

export type FigureKind = FigureScene["kind"];

/** A variable drawn as a figure. Projects store these, so a field's meaning never changes. */
export interface DrawAs {
  readonly kind: string;
  /** The variable's name, such as `board` or `game.board`. */
  readonly of: string;
  /** The function that it is local to. */
  readonly in?: string;
}

/** A figure that has a tab. */
export interface Exhibit {
  readonly kind: FigureKind;
  /** The names of its variables. */
  readonly names: readonly string[];
}

interface Proposed {
  readonly figure: Figure<FigureScene>;
  readonly variables: readonly Variable[];
}

/** More tabs than this would crowd out Memory and the call tree. Draw as… has the rest. */
const MAX_PROPOSED = 2;

const isNamedBy = ({ name, code }: Variable, choice: DrawAs): boolean =>
  name === choice.of && code?.name === choice.in;

const choiceOf = (kind: string, { name, code }: Variable): DrawAs => ({
  kind,
  of: name,
  ...(code && { in: code.name }),
});

/** The figures of one run: those that are proposed, and those that the user chooses. */
export class Gallery {
  private readonly opened = new Map<string, OpenFigure<FigureScene>>();

  private constructor(
    private readonly study: Study,
    /** Best first. */
    private readonly proposals: readonly Proposed[],
  ) {}

  static *of(recording: Recording): Work<Gallery> {
    const study = yield* studyOf(recording);
    const proposals: (Proposed & { rank: number })[] = [];
    for (const figure of FIGURES)
      for (const each of yield* figure.propose(study)) proposals.push({ figure, ...each });
    const ranked = proposals
      .filter(({ rank }) => rank >= Rank.used)
      .sort((a, b) => b.rank - a.rank);
    return new Gallery(study, ranked);
  }

  /** One of each kind: the user's choices, latest first, and then the best proposals. */
  exhibits(choices: readonly DrawAs[], hasProposals: boolean): Exhibit[] {
    const chosen = choices.filter((choice) => this.variableOf(choice)).map(({ kind }) => kind);
    const proposed = new Set(hasProposals ? this.proposals.map(({ figure }) => figure.kind) : []);
    return [...new Set([...chosen, ...[...proposed].slice(0, MAX_PROPOSED)])].flatMap((kind) => {
      const shown = this.shown(kind, choices);
      return shown
        ? { kind: shown.figure.kind, names: shown.variables.map(({ name }) => name) }
        : [];
    });
  }

  /** All that Draw as… offers. */
  options(): DrawAs[] {
    const proposed = this.proposals.flatMap(({ variables }) => variables);
    return [...new Set([...proposed, ...this.study.variables])].flatMap((variable) =>
      FIGURES.filter((figure) => this.canDraw(figure, variable)).map(({ kind }) =>
        choiceOf(kind, variable),
      ),
    );
  }

  /** The choices that make another run draw the same variables as this one does. */
  choicesFor(kind: string, choices: readonly DrawAs[]): DrawAs[] {
    return this.shown(kind, choices)?.variables.map((each) => choiceOf(kind, each)) ?? [];
  }

  /** The sequences and grids that the proposed figures draw, best first. */
  contents(): Contents[] {
    const variables = new Set(this.proposals.flatMap((each) => each.variables));
    return [...variables].flatMap((each) => Contents.of(this.study, each) ?? []);
  }

  /** Those, and then the other sequences that are global or that the run was seen to use. */
  allContents(): Contents[] {
    const { variables, uses } = this.study;
    const drawn = this.proposals.flatMap((each) => each.variables);
    const others = variables.filter((each) => !each.code || uses.has(each));
    return [...new Set([...drawn, ...others])].flatMap(
      (each) => Contents.of(this.study, each) ?? [],
    );
  }

  /** The variable with this name, which another form of the program draws. */
  contentsNamed(name: string): Contents | null {
    const named = this.study.variables.filter((each) => each.name === name);
    const variable = named.find((each) => this.study.uses.has(each)) ?? named.at(0);
    const drawn = this.contents().find((each) => each.name === name);
    return drawn ?? (variable ? Contents.of(this.study, variable) : null);
  }

  open(kind: string, choices: readonly DrawAs[]): OpenFigure<FigureScene> | null {
    const shown = this.shown(kind, choices);
    if (!shown) return null;
    const key = `${kind} ${shown.variables.map((each) => this.study.variables.indexOf(each))}`;
    const open = this.opened.get(key) ?? shown.figure.open(this.study, shown.variables);
    this.opened.set(key, open);
    return open;
  }

  /** The chosen variables, with those that are proposed beside them. With none, the best proposal. */
  private shown(kind: string, choices: readonly DrawAs[]): Proposed | undefined {
    const proposals = this.proposals.filter(({ figure }) => figure.kind === kind);
    const figure = FIGURES.find((each) => each.kind === kind);
    const chosen = choices.flatMap((each) => (each.kind === kind && this.variableOf(each)) || []);
    if (!figure || chosen.length === 0) return proposals.at(0);
    const beside = proposals.find(({ variables }) => variables.includes(chosen[0]))?.variables;
    return { figure, variables: [...new Set([...chosen, ...(beside ?? [])])] };
  }

  /** Undefined if an edit has removed it, or changed its type. */
  private variableOf(choice: DrawAs): Variable | undefined {
    const figure = FIGURES.find(({ kind }) => kind === choice.kind);
    return this.study.variables.find(
      (each) => isNamedBy(each, choice) && figure && this.canDraw(figure, each),
    );
  }

  private canDraw(figure: Figure<FigureScene>, variable: Variable): boolean {
    const isProposed = (each: Proposed): boolean =>
      each.figure === figure && each.variables[0] === variable;
    return figure.fits(this.study, variable) || this.proposals.some(isProposed);
  }
}
