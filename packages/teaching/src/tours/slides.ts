import { END, navigate, OPENING } from "@mazestep/debugger";
import type { Direction, Position, Run, Unit } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type { Depiction } from "@mazestep/scene";
import { nextQuestion, type Question } from "../questions";
import type { Anchor, Loss } from "./anchor";
import { findLineAnchor, lineAnchorAt } from "./lines";

/** What a stop asks of the run. */
export interface Script {
  readonly at: Anchor;
  readonly unit: Unit;
  readonly asksFirst: boolean;
  readonly steps: number;
  readonly predictions: number;
}

/** What one press of the clicker shows. */
export type Slide =
  | { readonly kind: "question" | "sentence" | "step"; readonly position: Position }
  | {
      readonly kind: "prediction" | "answer";
      readonly position: Position;
      readonly question: Question;
    };

/** A position means something only once the run's moves are known. */
function* untilStudied(run: Run): Work<void> {
  while (!run.isStudied) yield run.work();
}

export function* anchorAt(run: Run, position: Position): Work<Anchor> {
  yield* untilStudied(run);
  const now = run.instantAt(position);
  if (now === run.stepAt(OPENING)) return "start";
  // A run that waits for input will end somewhere else.
  const { length, ending } = run.recording;
  if (now === length && ending && ending.status !== "waiting") return "end";
  return yield* lineAnchorAt(run, now);
}

function* findAnchor(shown: Depiction, at: Anchor): Work<Position | Loss> {
  const { run } = shown;
  yield* untilStudied(run);
  if (at === "start") return OPENING;
  if (at === "end") return END;
  if (typeof at === "string") {
    const step = shown.picture?.lessons ? yield* shown.picture.lessons.find(at) : null;
    return step === null ? { lost: "event" } : run.positionOf(step);
  }
  if ("move" in at) return run.positionOfMove(at.move);
  const found = yield* findLineAnchor(run, at);
  return typeof found === "object" && "lost" in found ? found : run.positionOf(found);
}

/** For each anchor, what the run lacks, or null if it is found. */
export function* lossesOf(shown: Depiction, anchors: readonly Anchor[]): Work<(Loss | null)[]> {
  const losses: (Loss | null)[] = [];
  for (const anchor of anchors) {
    const found = yield* findAnchor(shown, anchor);
    losses.push("lost" in found ? found : null);
  }
  return losses;
}

/** The slides of one stop, in order. Side by side, its anchor is in the right run. */
export function* slidesOf(all: readonly Depiction[], script: Script): Work<Slide[] | Loss> {
  const [shown, runs] = [all[all.length - 1], all.map(({ run }) => run)];
  const { run } = shown;
  const anchored = yield* findAnchor(shown, script.at);
  if ("lost" in anchored) return anchored;
  if (anchored === END) for (const each of runs) yield* each.recordToEnd();
  const stepped = (from: Position, direction: Direction): Work<Position> =>
    navigate(runs, from, script.unit, { kind: "step", direction });

  const slides: Slide[] = [];
  if (script.asksFirst) slides.push({ kind: "question", position: yield* stepped(anchored, -1) });
  slides.push({ kind: "sentence", position: anchored });
  let position = anchored;
  for (let i = 0; i < script.steps && position !== END; i++) {
    position = yield* stepped(position, 1);
    slides.push({ kind: "step", position });
  }
  for (let i = 0, from = run.stepAt(position); i < script.predictions; i++) {
    const question = yield* nextQuestion(shown, all.at(-2), from, null);
    if (!question) break;
    slides.push(
      { kind: "prediction", position: run.positionOf(question.askAt), question },
      { kind: "answer", position: run.positionOf(question.answerAt), question },
    );
    from = question.answerAt;
  }
  return slides;
}
