import { hasSharing } from "./checks/shared-buffers";
import { hasVacancies } from "./checks/vacancies";
import { Build } from "./emit/build";
import { Doubts } from "./emit/doubts";
import { Needs } from "./emit/needs";
import { Routines } from "./emit/routines";
import type { Target } from "./emit/writer";
import type { Environment } from "./environment";
import type { Audience } from "./listeners";
import { Arena, Space } from "./memory/space";
import type { State } from "./state";

type BuildKind = "fast" | "with-parts" | "observed" | "traced";

/**
 * Translating takes time for each instruction, so a larger program must first have run longer. But
 * a late translation lets V8 spend as much on optimising JavaScript that is then thrown away.
 */
const LEAST_EFFORT = 30_000;
const EFFORT_PER_INSTRUCTION = 20;

/** A larger program stays JavaScript, since nothing can interrupt its translation. */
const MOST_INSTRUCTIONS = 40_000;

/** The builds of one program's code. It decides when a run is long enough for WebAssembly. */
export class Builds {
  private names: Record<string, unknown>;
  private arena: Arena | null = null;
  private known: Partial<Record<BuildKind, Build>> = {};
  private translation: { readonly build: Build; readonly needs: Needs } | null = null;
  private readonly plain: Target;
  private readonly pauses = new Map<number, number>();
  /** The steps and the work that JavaScript has done since the last translation. */
  private effort = 0;
  /** It doubles with each translation, so that they take a bounded share of the time. */
  private effortDue: number;
  private canTranslate = true;
  /** No translation is made while the run has met fewer. */
  private leastRarities = 0;
  private readonly needs: Needs;

  constructor(
    private readonly state: State,
    private readonly environment: Environment,
    private readonly audience: Audience,
  ) {
    const { program } = state.layout;
    this.names = environment.bind(new Space());
    this.needs = new Needs(state.map.steps.length);
    this.plain = {
      state,
      references: environment.references,
      doubts: new Doubts(program),
      routines: new Routines(program),
      hasVacancies: hasVacancies(program),
      hasSharing: hasSharing(program),
      isObserved: false,
      isTraced: false,
      hasParts: false,
      needs: null,
      isTranslated: false,
    };
    const size = program.functions.reduce((sum, { instructions }) => sum + instructions.length, 0);
    this.effortDue =
      size > MOST_INSTRUCTIONS ? Infinity : LEAST_EFFORT + EFFORT_PER_INSTRUCTION * size;
  }

  get isInArena(): boolean {
    return this.arena !== null;
  }

  get isTranslationDue(): boolean {
    const isInformed = this.environment.rarities.size >= this.leastRarities;
    return this.canTranslate && isInformed && this.effort >= this.effortDue;
  }

  /** How much work is worth doing before memory moves to an arena. */
  get workBeforeMove(): number {
    return this.arena || !this.canTranslate ? Infinity : this.effortDue / 2;
  }

  /** Memory has moved there, so all code is generated again. */
  moveTo(space: Space): void {
    this.names = this.environment.bind(space);
    this.arena = space instanceof Arena ? space : null;
    this.known = {};
    this.translation = null;
    if (this.arena) this.translateSoon();
  }

  translateSoon(): void {
    this.effort = Infinity;
  }

  giveUpTranslating(): void {
    this.canTranslate = false;
  }

  of(kind: BuildKind): Build {
    const isTraced = kind === "traced";
    return (this.known[kind] ??= this.build({
      routines: isTraced ? new Routines(null) : this.plain.routines,
      isObserved: isTraced || kind === "observed",
      isTraced,
      hasParts: kind === "with-parts",
    }));
  }

  /** The fastest that can serve the audience as it is now. */
  fastest(): Build {
    const { arena, audience, translation } = this;
    const { rarities } = this.environment;
    if (audience.flagsParts) return this.of("with-parts");
    if (!arena) return this.of("fast");
    const fitting = translation?.needs.covers(audience, rarities) ? translation.build : null;
    if (fitting && !fitting.isBehind) return fitting;
    this.needs.include(audience, rarities);
    return this.isTranslationDue ? this.translate(arena) : (fitting ?? this.of("fast"));
  }

  noteEffort(build: Build, effort: number): void {
    if (build.isBehind && build !== this.known.observed) this.effort += effort;
  }

  /** The translation has met a rarity that it lacks. JavaScript will meet it again, and name it. */
  dropTranslation(): void {
    this.translation = null;
    this.leastRarities = this.environment.rarities.size + 1;
  }

  private translate(arena: Arena): Build {
    const needs = this.needs.copy();
    const doubts = needs.rarities.has("carried")
      ? this.plain.doubts
      : new Doubts(this.state.layout.program, false);
    const build = this.build({ needs, doubts });
    try {
      build.translate(arena);
    } catch (error) {
      // An engine may refuse a module for its size, or for the page's security policy.
      if (!(error instanceof WebAssembly.CompileError)) throw error;
      this.giveUpTranslating();
      return this.of("fast");
    }
    this.translation = { build, needs };
    this.effort = 0;
    this.effortDue *= 2;
    return build;
  }

  private build(changes: Partial<Target>): Build {
    return new Build({ ...this.plain, ...changes }, this.names, this.pauses);
  }
}
