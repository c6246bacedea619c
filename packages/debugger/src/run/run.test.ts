import { finish, INTERVAL, isEvent } from "@mazestep/recorder";
import { expect, test, vi } from "vitest";
import { Run } from "./run";

/** Its only tries are the two writes in `main`. */
const SOURCE = `int a[2];
void subsets(int from) {
  for (int i = from; i < 15; i++) subsets(i + 1);
}
int main(void) { a[0] = 1; subsets(0); a[1] = 1; }`;

test("a step in a recursion that has few tries replays only the interval that it is in", () => {
  const run = Run.open({ files: [{ name: "main.c", text: SOURCE }] });
  if (!(run instanceof Run)) throw new Error("It does not compile");
  run.followOwnBeats();
  finish(run.recordToEnd());
  const { recording, beats } = run;
  const step = 5.5 * INTERVAL;
  expect(recording.length).toBeGreaterThan(2 * step);

  const replays = vi.spyOn(recording, "replaying");
  const [next, previous] = ([1, -1] as const).map((to) => finish(run.neighbour(step, "try", to)));
  expect(next).toBe(finish(run.neighbour(step, "move", 1)));
  expect(previous).toBe(finish(run.neighbour(step, "move", -1)));
  expect(beats && isEvent(beats.tries, step)).toBe(false);
  expect(replays.mock.calls.map(([interval]) => interval)).toEqual([5]);
});
