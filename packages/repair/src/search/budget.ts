import type { Program, SourceFile } from "@mazestep/compiler";

/**
 * Work is counted and not timed, so that a search gives the same answer on every computer. Its unit
 * is about a microsecond in C++ on the machine of docs/performance.md, and at most half that in C.
 */
const FOR_CPP = 13_000_000;
const FOR_C = 2 * FOR_CPP;

const PER_COMPILE = 2500;
const PER_CHARACTER = 2;
/** Checking, lowering and generating it. This is what the C++ library costs. */
const PER_INSTRUCTION = 50;
const PER_RUN = 250;
const PER_STEP = 0.12;
/** The first steps of a run go through code that has not been optimised yet. */
const COLD_STEPS = 10_000;
const PER_COLD_STEP = 0.5;
const PER_PROPOSAL = 25;

export class Budget {
  private spent = 0;
  private readonly whole: number;

  constructor(
    isCpp: boolean,
    private readonly onProgress?: (share: number) => void,
  ) {
    this.whole = isCpp ? FOR_CPP : FOR_C;
  }

  /** How much is spent, from 0 to 1. */
  get share(): number {
    return Math.min(1, this.spent / this.whole);
  }

  compiled(files: readonly SourceFile[], program: Program | null): void {
    const characters = files.reduce((sum, { text }) => sum + text.length, 0);
    const instructions = program?.functions.reduce(
      (sum, code) => sum + code.instructions.length,
      0,
    );
    this.spend(
      PER_COMPILE +
        PER_CHARACTER * characters +
        PER_INSTRUCTION * (instructions ?? characters / 20),
    );
  }

  ran(steps: number): void {
    this.spend(PER_RUN + PER_STEP * steps + PER_COLD_STEP * Math.min(steps, COLD_STEPS));
  }

  proposed(count: number): void {
    this.spend(PER_PROPOSAL * count);
  }

  private spend(work: number): void {
    this.spent += work;
    this.onProgress?.(this.share);
  }
}
