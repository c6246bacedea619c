import { afterEach, expect, test, vi } from "vitest";
import { checkModules } from "./testing/both-ways";
import { stateOf } from "./testing/state";
import { record } from "./time/recording";
import { finish } from "./time/work";

/** Each rare thing comes after the run has become WebAssembly without it. */
const LATE = `
  #include <stdlib.h>
  typedef struct { int *items; } List;
  int total, cells[4];
  void busy(int rounds) { for (int i = 0; i < rounds; i++) total += i & 1; }
  int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
  int main(void) {
    int unset, large = 2147483647, four = 4;
    busy(30000);
    large++;
    busy(60000);
    int copy = unset;
    busy(120000);
    if (copy) total++;
    deep(20000);
    total += cells[four];
    busy(240000);
    List list = { calloc(1, 1 << 21) }, alias = list;
    alias.items[0] = 1;
    free(list.items);
    return alias.items[0];
  }`;

/** Probes come and go while it is recorded, as they do in the page. */
function runOf(text: string) {
  const { recording } = record([{ name: "main.c", text }]);
  if (!recording) throw new Error("It does not compile");
  const { functions, statics } = recording.program;
  const total = recording.read(0, (reader) => reader.global(statics[0]));
  const probes = [
    { points: functions.map(({ entry }) => entry) },
    { writes: [{ address: total.address, size: 4 }], onlyChanges: true },
    { returns: functions, measure: () => 1 },
  ];
  const tracks = [];
  for (let interval = 1; !recording.ending; interval++) {
    recording.advance();
    const probe = interval % 12 === 0 && probes.shift();
    if (probe) tracks.push(recording.follow(probe));
  }
  const { ending, length, findings } = recording;
  const tallies = tracks.map((track) => finish(track.talliesUpTo()));
  const states = [length, 100_000, length - 40_000].map((step) => recording.read(step, stateOf));
  return { ending, length, findings, tallies, states };
}

afterEach(() => vi.unstubAllGlobals());

test("a long run is the same with WebAssembly as on a platform that refuses it, or has none", () => {
  let modules = 0;
  checkModules(() => modules++);
  const translated = runOf(LATE);
  expect(modules).toBeGreaterThan(3);
  expect(translated.tallies).toHaveLength(3);
  expect(translated.findings.map(({ kind }) => kind)).toEqual([
    "signed-overflow",
    "uninitialised-read",
    "out-of-bounds",
    "shared-buffer",
    "use-after-free",
  ]);

  checkModules(() => {
    throw new WebAssembly.CompileError();
  });
  expect(runOf(LATE)).toEqual(translated);
  vi.stubGlobal("WebAssembly", undefined);
  expect(runOf(LATE)).toEqual(translated);
});

test("a replay passes writes to a buffer that only a later step shares", () => {
  const text = `#include <stdlib.h>
    typedef struct { int *items; } List;
    int total;
    int main(void) {
      List list = { malloc(40) };
      for (int i = 0; i < 100000; i++) list.items[i % 10] = i;
      List alias = list;
    }`;
  const translated = runOf(text);
  vi.stubGlobal("WebAssembly", undefined);
  expect(runOf(text)).toEqual(translated);
});
