import { compileInSlices, needsCpp, outline } from "@mazestep/compiler";
import type { Runner, Work } from "@mazestep/recorder";
import type { Exam, Results } from "../cases/case";
import { runnerOf } from "../cases/check";
import type { Change } from "../changes/change";
import { applied } from "../source/edits";
import { Survey } from "../source/survey";
import type { Budget } from "./budget";
import { candidatesFor, type Candidate } from "./candidates";
import { isConfirmed } from "./confirm";
import { Evidence } from "./evidence";
import { observe } from "./observe";
import { Tester } from "./tester";
import { Slots } from "./slots";
import { innocence } from "./suspicion";
import { switchboardOf } from "./switchboard";

/** The first is small, since the likeliest changes are often right. Each takes one compile. */
const BATCHES = [40, 80, 160];
/** Changes below this doubt get many steps at once. */
const LIKELY = 1.6;

/** How much further the search goes for a sounder rival, in ranks and as a share of the budget. */
const RIVAL_RANKS = 1.5;
const FOR_RIVAL = 0.15;

/** A change that helps, but does not mend every case. */
export interface PartialFix {
  readonly change: Candidate;
  readonly gain: number;
}

/** The search for one change to one program. */
export class Round {
  readonly partialFixes: PartialFix[] = [];
  tried = 0;
  /** Whether every change has been tried. */
  isOver = false;
  private readonly cutOff: Candidate[] = [];
  private next = 0;
  private batches = 0;
  private isPatient = false;
  private until = 0;
  /** A change that passes every case, but faults on a nearby input. That input may be no valid one. */
  private shaky: Candidate | null = null;

  private constructor(
    readonly exam: Exam,
    private readonly results: Results,
    private queue: readonly Candidate[],
    readonly isWhole: boolean,
    private readonly slots: Slots,
    private readonly tester: Tester,
    private readonly budget: Budget,
  ) {}

  /** With `seeksPartialFixes`, it also notes the changes that a second change might complete. */
  static *open(
    exam: Exam,
    results: Results,
    budget: Budget,
    seeksPartialFixes: boolean,
  ): Work<Round | null> {
    const { project } = exam;
    const outlined = yield* outline(project.files, project);
    yield budget.compiled(project.files, outlined?.program ?? null);
    if (!outlined) return null;
    const survey = new Survey(project.files, outlined, needsCpp(project.files, project));
    const observations = yield* observe(outlined.program, survey, exam, results, budget);
    const clues = {
      findings: results.findings,
      printouts: observations.filter(({ isFailing }) => isFailing),
    };
    const evidence = new Evidence(exam, survey);
    const innocenceOf = innocence(survey, observations, results);
    const { candidates, isWhole } = yield* candidatesFor(
      survey,
      clues,
      innocenceOf,
      evidence,
      budget,
    );
    const tester = new Tester(exam, results, budget, seeksPartialFixes && evidence.allowsTwo);
    return new Round(exam, results, candidates, isWhole, new Slots(survey), tester, budget);
  }

  changedBy({ edits }: Change): Exam {
    const { project } = this.exam;
    return { ...this.exam, project: { ...project, files: applied(project.files, edits) } };
  }

  /** Goes on until a change mends every case, or this share of the budget is spent. */
  *search(until: number): Work<Candidate | null> {
    this.until = until;
    while (this.goesOn) {
      const size = BATCHES[Math.min(this.batches++, BATCHES.length - 1)];
      const found = yield* this.tryBatch(this.queue.slice(this.next, this.next + size));
      if (found) return found;
    }
    this.isOver = this.next >= this.queue.length && this.budget.share < 1;
    return this.shaky;
  }

  /** Queues the changes that were cut off, to be run with many more steps. */
  bePatient(): void {
    this.queue = [...this.queue.slice(this.next), ...this.cutOff.splice(0)];
    this.next = 0;
    this.isPatient = true;
  }

  private get goesOn(): boolean {
    const last = (this.shaky?.rank ?? Infinity) + RIVAL_RANKS;
    return (
      this.next < this.queue.length &&
      this.queue[this.next].rank <= last &&
      this.budget.share < this.until
    );
  }

  private *tryBatch(batch: readonly Candidate[]): Work<Candidate | null> {
    const { exam, budget } = this;
    const wirings = batch.flatMap((change) => {
      const slots = this.slots.of(change.edits);
      return slots ? { change, slots } : [];
    });
    const { program, settings, refused } = yield* switchboardOf(wirings, exam.project, budget);
    const shared = program && runnerOf(program, exam);
    for (const change of batch) {
      if (!this.goesOn) break;
      this.next++;
      const setting = settings.get(change);
      const runner = setting ? shared : refused.has(change) ? null : yield* this.runnerFor(change);
      yield;
      if (!runner) continue;
      const outcome = yield* this.tester.test(
        runner,
        setting,
        this.isPatient || change.doubt < LIKELY,
      );
      if (!this.isPatient) this.tried++;
      if (outcome.kind === "cut-off") this.cutOff.push(change);
      if (outcome.kind === "fails" && outcome.gain > 0)
        this.partialFixes.push({ change, gain: outcome.gain });
      if (outcome.kind !== "passes") continue;
      // Where the code looks wrong by itself, chance is no likely reason.
      const isSound =
        (change.doubt < LIKELY && !this.shaky) ||
        (yield* this.tester.isSoundNearby(runner, setting));
      if (!isSound && this.shaky) continue;
      if (!(yield* isConfirmed(this.changedBy(change), this.results, budget))) continue;
      if (isSound) return change;
      this.shaky = change;
      this.until = Math.min(1, budget.share + FOR_RIVAL);
    }
    return null;
  }

  private *runnerFor(change: Change): Work<Runner | null> {
    const { project } = this.changedBy(change);
    const { program } = yield* compileInSlices(project.files, project);
    this.budget.compiled(project.files, program);
    return program && runnerOf(program, this.exam);
  }
}
