import type { Direction } from "@mazestep/debugger";
import { comparePositions } from "@mazestep/debugger/plain";
import { PLAN, type Stop } from "@mazestep/lessons";
import type { Slide } from "@mazestep/teaching";
import { defineStore } from "pinia";
import { computed, ref, shallowRef, watch, watchSyncEffect } from "vue";
import { useDriver } from "../playback/driver";
import { useEngine } from "../playback/engine";
import { usePlayer } from "../playback/player";
import { usePlayback } from "../playback/store";
import { useMaterial } from "../project/material";
import { useMazeInput } from "../project/maze-input";
import { useProject } from "../project/store";
import { useTeaching, type Touring } from "../teaching/store";
import { arrange, isArranged, lackOf, scriptOf, type Loss } from "./arranging";
import { useGuide } from "../project/guide";

/** Plays a tour: which stop is on show, and which of its slides. */
export const useTour = defineStore("tour", () => {
  const [engine, driver, player, playback] = [useEngine(), useDriver(), usePlayer(), usePlayback()];
  const [project, material, mazeInput] = [useProject(), useMaterial(), useMazeInput()];
  const guide = useGuide();
  const teaching = useTeaching();

  const touring = computed(() => (teaching.activity?.kind === "tour" ? teaching.activity : null));
  const stops = computed((): readonly Stop[] => {
    const lists = { tour: guide.tour, plan: PLAN, walk: material.walkThrough };
    return touring.value ? lists[touring.value.name] : [];
  });
  const number = computed(() => Math.min(touring.value?.stop ?? 0, stops.value.length));
  const stop = computed(() => stops.value.at(number.value - 1));

  /** The slides of a stop in the run on show. They are kept until the next stop has been reached. */
  const found = shallowRef<{ stop: Stop; slides: Slide[]; loss: Loss | null } | null>(null);
  const index = ref(0);
  const own = computed(() => (found.value?.stop === stop.value ? found.value : null));
  const slides = computed(() => own.value?.slides ?? []);
  const isHere = ({ position }: Slide): boolean =>
    comparePositions(position, playback.position) === 0;

  let turn = 0;
  /** Set while the tour itself changes the view and the position. */
  const isMoving = ref(false);
  let arrival = Promise.resolve();

  async function find(wanted: Stop, goesTo: "first" | "last" | null): Promise<void> {
    const mine = turn;
    const answer = lackOf(wanted) ?? (await engine.teacher.slides(scriptOf(wanted)));
    if (mine !== turn) return;
    const [all, loss] = Array.isArray(answer) ? [answer, null] : [[], answer];
    const at = goesTo === "first" ? 0 : Math.min(goesTo ? Infinity : index.value, all.length - 1);
    if (goesTo && all[at]) await player.command({ kind: "return", position: all[at].position });
    if (mine === turn) [found.value, index.value] = [{ stop: wanted, slides: all, loss }, at];
  }

  /** Does one job, which replaces any that is in progress. */
  function start(job: () => Promise<void>): void {
    const mine = ++turn;
    isMoving.value = true;
    arrival = job()
      .catch(playback.fail)
      .then(() => void (mine === turn && (isMoving.value = false)));
  }

  async function visit(wanted: Touring | null): Promise<void> {
    const [mine, goal] = [turn, stop.value];
    if (!wanted || !goal) return void (found.value = null);
    await arrange(goal);
    if (mine === turn) await find(goal, wanted.isFromEnd ? "last" : "first");
  }

  watch(touring, (wanted) => start(() => visit(wanted)), { flush: "sync", immediate: true });

  // On another maze the tour goes to its stop again. After an edit, the user stays where they are.
  watch(
    () => [driver.openings, mazeInput.name] as const,
    ([, maze], [, mazeBefore]) => {
      const goal = stop.value;
      if (!goal || isMoving.value) return;
      start(() => driver.untilOpen().then(() => find(goal, maze === mazeBefore ? null : "first")));
    },
  );

  // Stepping by hand comes to slides too, and the next press goes on from there.
  watch(
    () => playback.position,
    () => {
      const [reached, current] = [slides.value.findIndex(isHere), slides.value.at(index.value)];
      if (reached >= 0 && current && !isHere(current) && !isMoving.value) index.value = reached;
    },
  );

  // Stops belong to a project, and are put away when the user opens another. The plan opens its own.
  watch(
    () => project.key,
    () => {
      const staysOn =
        teaching.activity?.kind === "predict" || stop.value?.lesson === project.choice.lesson;
      if (!staysOn) teaching.leave();
    },
    { flush: "sync" },
  );

  /** Null once the user has stepped away from it, or has chosen another variant. */
  const slide = computed((): Slide | null => {
    const current = slides.value.at(index.value);
    const isOnShow = current && stop.value && isHere(current) && isArranged(stop.value);
    return isOnShow || isMoving.value ? (current ?? null) : null;
  });
  /** The stop's question has been put, and not yet answered. */
  const isAsking = computed(() =>
    own.value ? slides.value[index.value]?.kind === "question" : stop.value?.question !== undefined,
  );
  watchSyncEffect(() => (teaching.isTourAsking = isAsking.value || !!stop.value?.predictions));

  const isAtEdge = (direction: Direction): boolean =>
    !slides.value[index.value + direction] && !stops.value[number.value - 1 + direction];

  /** Goes to the next slide or the one before, in this stop or its neighbour. */
  async function go(direction: Direction): Promise<void> {
    await arrival;
    if (!touring.value || isAtEdge(direction)) return;
    const next = slides.value[index.value + direction];
    if (next)
      start(async () => {
        await player.command({ kind: "return", position: next.position });
        index.value += direction;
      });
    else
      teaching.activity = {
        ...touring.value,
        stop: number.value + direction,
        isFromEnd: direction < 0,
      };
    await arrival;
  }

  return {
    stops,
    number,
    stop,
    slide,
    isAsking,
    loss: computed(() => own.value?.loss ?? null),
    isAtEdge,
    go,
    arrived: (): Promise<void> => arrival,
  };
});
