import type { Cause, Lead, Question, Subject } from "@mazestep/debugger";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch } from "vue";
import { useDebugger } from "../debugging/store";
import { nameOf } from "../debugging/subject";
import { useValueHistory } from "../debugging/value-history";
import { useCode } from "../editing/code";
import { useDriver } from "../playback/driver";
import { useEngine } from "../playback/engine";
import { usePlayback } from "../playback/store";
import { useLineup } from "../project/lineup";
import { useCases } from "./cases";
import { useHelp } from "./help";
import type { Piece } from "./pieces";
import { useResults } from "./results";

/** One hop on show. `depth` counts the leads that were followed to come to it. */
export interface Row {
  readonly cause: Cause;
  readonly depth: number;
}

/** The question that the user has asked about the run, and the causes that they have followed. */
export const useWhy = defineStore("why", () => {
  const [engine, playback, driver, lineup] = [useEngine(), usePlayback(), useDriver(), useLineup()];
  const [help, cases, results] = [useHelp(), useCases(), useResults()];
  const [debug, history, code] = [useDebugger(), useValueHistory(), useCode()];

  const question = shallowRef<Question | null>(null);
  const rows = shallowRef<readonly Row[]>([]);
  /** The lead that was followed at each depth. */
  const followed = shallowRef<readonly Lead[]>([]);
  const isLooking = ref(false);
  let turn = 0;

  async function show(answer: () => Promise<Cause[] | null>, depth: number): Promise<void> {
    const own = ++turn;
    rows.value = rows.value.filter((row) => row.depth < depth);
    isLooking.value = true;
    await driver.untilOpen();
    const causes = own === turn ? await answer().catch(playback.fail) : null;
    if (own !== turn) return;
    rows.value = [...rows.value, ...(causes ?? []).map((cause) => ({ cause, depth }))];
    isLooking.value = false;
  }

  function ask(asked: Question): Promise<void> {
    help.show("why");
    [question.value, followed.value] = [asked, []];
    return show(() => engine.detective.ask(asked), 0);
  }

  function follow({ depth }: Row, lead: Lead): Promise<void> {
    followed.value = [...followed.value.slice(0, depth), lead];
    return show(() => engine.detective.follow(lead.query), depth + 1);
  }

  function askOfValue(subject: Subject): Promise<void> {
    return ask({ kind: "value", subject, name: nameOf(subject) });
  }

  const difference = computed(() => results.all?.at(results.shownIndex)?.difference ?? null);
  const canAskOfCase = computed(() => debug.isAvailable && difference.value !== null);

  /** About the case on show: by default its first wrong word, and for null the end of its output. */
  async function askOfCase(word: Piece | null = difference.value?.printed ?? null): Promise<void> {
    const one = cases.all.at(results.shownIndex);
    if (!one || !debug.isAvailable) return;
    if (!cases.isRunning(one)) await cases.run(one);
    await ask(
      word ? { kind: "printed", offset: word.start, word: word.text } : { kind: "missing" },
    );
    if (rows.value.length > 0) await goTo(rows.value[0].cause);
  }

  async function goTo({ step, at }: Cause): Promise<void> {
    if (step !== null) await debug.seek(step);
    code.reveal(at);
  }

  function clear(): void {
    if (question.value) void engine.detective.close();
    turn++;
    [question.value, rows.value, followed.value, isLooking.value] = [null, [], [], false];
  }

  // Causes are steps of one run, so they go when the program or its input changes.
  watch(
    () => (question.value ? JSON.stringify(lineup.projects) : null),
    (now, before) => now && before && clear(),
    { flush: "sync" },
  );
  watch(
    () => history.subject,
    (subject) => subject && help.isOpen && void askOfValue(subject),
  );

  return {
    question,
    rows,
    followed,
    isLooking,
    canAskOfCase,
    ask,
    askOfValue,
    askOfCase,
    follow,
    goTo,
  };
});
