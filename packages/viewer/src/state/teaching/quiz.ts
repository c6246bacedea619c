import type { Command, Direction } from "@mazestep/debugger";
import type { Guess, Question, Topic } from "@mazestep/teaching";
import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from "vue";
import { useEngine } from "../playback/engine";
import { usePlayer } from "../playback/player";
import { useDriver } from "../playback/driver";
import { usePlayback } from "../playback/store";
import { useLineup } from "../project/lineup";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { useTeaching } from "./store";

/** Which phase we are in follows from the position, so Back takes an answer away again. */
export type Phase = "asking" | "revealed" | "between" | "finished";

export interface Quiz {
  topic: Topic | null;
  readonly phase: Phase;
  /** The question that is being asked or answered, or else the next one. */
  readonly question: Question | null;
  readonly guess: Guess | null;
  askNext(): Promise<void>;
  /** A null guess reveals the answer. */
  answer(guess: Guess | null): Promise<void>;
}

/** During a quiz, Step and Play stop at the next question. One more Step reveals the answer. */
export function useQuiz(): Quiz {
  const [engine, playback, driver, player] = [useEngine(), usePlayback(), useDriver(), usePlayer()];
  const [project, lineup, work, teaching] = [useProject(), useLineup(), useWork(), useTeaching()];
  const topic = ref<Topic | null>(null);
  const guess = shallowRef<Guess | null>(null);
  /** The first question at the step `from` or later. */
  const found = shallowRef<{ from: number; question: Question | null } | null>(null);
  /** The questions that have been met, for the clicker to go back through. */
  const met = new Map<number, Question>();
  let turn = 0;
  let arrival = Promise.resolve();

  const question = computed(() => found.value?.question ?? null);
  const step = computed(() => playback.view?.runs.at(-1)?.step ?? 1);
  const phase = computed((): Phase => {
    if (!found.value || playback.isStale) return "between";
    if (!question.value) return step.value >= found.value.from ? "finished" : "between";
    const { askAt, answerAt } = question.value;
    return step.value === askAt ? "asking" : step.value === answerAt ? "revealed" : "between";
  });
  const seek = (to: number): Command => ({
    kind: "seek",
    run: lineup.projects.length - 1,
    step: to,
  });

  async function upcoming(): Promise<Question | null> {
    const from = step.value;
    const isKnown =
      found.value && found.value.from <= from && from <= (question.value?.askAt ?? Infinity);
    if (isKnown) return question.value;
    const own = ++turn;
    const next = await engine.teacher.question(from, topic.value);
    if (own !== turn) return null;
    [found.value, guess.value] = [{ from, question: next }, null];
    if (next) met.set(next.askAt, next);
    return next;
  }

  async function askNext(): Promise<void> {
    player.pause();
    await driver.untilOpen();
    const next = await upcoming();
    if (next) await player.command(seek(next.askAt));
  }

  async function answer(chosen: Guess | null): Promise<void> {
    if (phase.value !== "asking" || !question.value) return;
    guess.value = chosen;
    await player.command(seek(question.value.answerAt));
  }

  /** The clicker goes from a question to its answer and on to the next question, or back again. */
  async function press(direction: Direction): Promise<void> {
    await arrival;
    const isOver = phase.value === "finished";
    if (direction > 0 && !isOver) return phase.value === "asking" ? answer(null) : askNext();
    if (direction < 0 && phase.value === "revealed" && question.value)
      return player.command(seek(question.value.askAt));
    const earlier = [...met.values()].filter(({ answerAt }) => answerAt <= step.value);
    const last = direction < 0 && earlier.sort((a, b) => a.askAt - b.askAt).at(-1);
    if (!last) return player.command({ kind: "step", direction });
    [found.value, guess.value] = [{ from: last.askAt, question: last }, null];
    await player.command(seek(last.answerAt));
  }

  async function steer(command: Command): Promise<Command> {
    if (command.kind !== "step" || command.direction < 0) return command;
    if (phase.value === "asking" && question.value) {
      guess.value = null;
      return seek(question.value.answerAt);
    }
    const next = await upcoming();
    if (!next) return command;
    const position = await engine.teacher.stopShort(command, driver.unit, next.askAt);
    return position ? { kind: "return", position } : seek(step.value);
  }

  function forget(): void {
    turn++;
    found.value = null;
    met.clear();
  }

  // A link begins Predict anew, with every kind of question.
  watch(
    () => teaching.activity,
    () => (topic.value = null),
    { flush: "sync" },
  );
  watch(phase, (now) => (now === "asking" || now === "revealed") && player.pause(), {
    flush: "sync",
  });
  watch(
    [() => project.choice, topic, () => work.runnable],
    ([choice, chosen], before) => {
      forget();
      // While the user types, the run stays where it is.
      const isTyping = choice === before[0] && chosen === before[1] && work.isTyped;
      if (!isTyping) arrival = askNext();
    },
    { immediate: true },
  );

  [driver.steer, teaching.pressInQuiz] = [steer, press];
  onScopeDispose(() => {
    forget();
    [driver.steer, teaching.pressInQuiz] = [null, null];
  });

  return reactive({ topic, phase, question, guess, askNext, answer });
}
