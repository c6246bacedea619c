import type { Work } from "@mazestep/recorder";
import type { Position } from "../position";
import type { Project } from "../run/project";
import type { Run, Unit } from "../run/run";
import { navigate, type Command } from "../workbench/navigation";
import { Slicer } from "../workbench/slicer";
import type { WorkbenchState } from "../workbench/state";
import { tryAnswer, type Demands, type Trial } from "./check";
import { findOccurrence, type Occurrence } from "./occurrences";
import type { Question, Topic } from "./question";
import { nextQuestion, withLeftAnswer } from "./questions";

/**
 * Finds a tour's stops and the questions to ask, and checks exercises. Side by side, it is the right
 * run that it speaks of. Stepping goes on meanwhile, and only its own next job ends one, with null.
 */
export class Teacher {
  private readonly slicer: Slicer;

  constructor(private readonly state: WorkbenchState) {
    this.slicer = new Slicer(state.slicer.pause);
  }

  /** The step at which it first happens, if it does. */
  find(occurrence: Occurrence): Promise<number | null> {
    return this.study((run) => findOccurrence(run, occurrence));
  }

  /** The first to be asked at this step or later. With no topic, the most telling ones are picked. */
  question(from: number, topic: Topic | null): Promise<Question | null> {
    const left = this.state.runs.at(-2);
    return this.study(function* (run) {
      const question = yield* nextQuestion(run, Math.min(from, run.recording.length), topic);
      return question && left ? yield* withLeftAnswer(question, run, left) : question;
    });
  }

  /** Where the command would lead, or the step `limit` if that comes first. */
  stopShort(command: Command, unit: Unit, limit: number): Promise<Position | null> {
    const { runs, position } = this.state;
    return this.study((run) => heldAt(run, limit, navigate(runs, position, unit, command)));
  }

  /** Runs an answer on one maze, apart from what is open. */
  check(project: Project, demands: Demands): Promise<Trial | null> {
    this.cancel();
    return this.slicer.run(tryAnswer(project, demands));
  }

  cancel(): void {
    this.slicer.cancel();
  }

  private async study<Result>(job: (run: Run) => Work<Result>): Promise<Result | null> {
    this.cancel();
    const run = this.state.runs.at(-1);
    return run ? this.slicer.run(job(run)) : null;
  }
}

function* heldAt(run: Run, limit: number, journey: Work<Position>): Work<Position> {
  const target = yield* journey;
  return run.stepAt(target) < limit ? target : run.positionOf(limit);
}
