import { PLAN } from "@mazestep/lessons";
import { expect, test } from "vitest";
import { effectScope } from "vue";
import { visiting } from "../../testing/visiting";
import { useQuiz } from "../teaching/quiz";
import { useTeaching } from "../teaching/store";
import { useClicker } from "./clicker";
import { useTour } from "./tour";

async function holding(address: string) {
  const visit = await visiting(address);
  const [clicker, tour, teaching] = [useClicker(), useTour(), useTeaching()];
  await visit.tab.settle();
  async function press(direction: 1 | -1, times = 1) {
    for (let i = 0; i < times; i++) void clicker.press(direction);
    await visit.tab.settle();
  }
  return { ...visit, ...visit.tab.page, tour, teaching, press };
}

test("PageDown goes through the plan, and PageUp shows the same slides backwards", async () => {
  // The stops before this one run to a stack overflow, which is slow. Their own tour's test has that.
  const { tour, teaching, project, playback, mazeInput, press } = await holding("plan=4");
  const onShow = () => ({
    stop: tour.number,
    kind: tour.slide?.kind,
    run: [project.key, project.choice.variant, project.choice.isComparing, mazeInput.name].join(),
    step: playback.view?.runs.at(-1)?.step,
  });
  const seen = [onShow()];
  while (!tour.isAtEdge(1)) {
    await press(1);
    expect(tour.loss).toBeNull();
    seen.push(onShow());
  }
  expect(seen.filter(({ kind }) => kind === "sentence")).toHaveLength(PLAN.length - 3);
  expect(seen.filter(({ kind }) => kind === "answer")).toHaveLength(5);

  await press(1);
  expect(teaching.activity).toBeNull();
  for (const slide of seen.reverse()) {
    await press(-1);
    expect(onShow()).toEqual(slide);
  }
}, 60_000);

test("no quick press is lost, and a reload keeps the stop", async () => {
  const { tab, tour, press } = await holding("tour=1");
  await press(1, 8);
  await press(-1, 2);
  expect(tour.number).toBe(6);
  expect(tab.address).toContain("tour=6");
});

test("after steps by hand, the next press goes on from the slide that they reached", async () => {
  const { tour, playback, go, press } = await holding("plan=1");
  await press(1, 4);
  const fourth = playback.run?.step;
  await press(-1, 4);
  await go({ kind: "step", direction: 1, count: 3 });
  await press(1);
  expect([tour.number, playback.run?.step]).toEqual([1, fourth]);
});

test("the plan shows a lesson as it is shipped, and ends when another is opened", async () => {
  const { tab, teaching, project, sources, work, replace } = await holding("lesson=shortest-route");
  await replace("here < there", "here + 1 < there");
  teaching.tour("plan", 8);
  await tab.settle();
  expect([sources.hasEdits, useTour().loss]).toEqual([false, null]);
  project.chooseLesson("any-route");
  expect(teaching.activity).toBeNull();
  expect(work.all.edits["shortest-route"]).toBeDefined();
});

test("in Predict, the clicker goes from question to answer, both ways", async () => {
  const { tab, app, playback, press } = await holding("move=8&predict=1");
  const quiz = effectScope().run(() => app.runWithContext(useQuiz));
  await tab.settle();
  const onShow = () => [quiz?.phase, playback.run?.step];
  const seen = [];
  for (let i = 0; i < 5; i++) {
    seen.push(onShow());
    await press(1);
  }
  expect(seen.map(([phase]) => phase).join()).toBe("asking,revealed,asking,revealed,asking");
  for (const each of seen.reverse()) {
    await press(-1);
    expect(onShow()).toEqual(each);
  }
});
