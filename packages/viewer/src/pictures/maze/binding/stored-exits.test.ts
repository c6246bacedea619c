import { expect, test, vi } from "vitest";
import { openStores, reloaded, type Stores } from "../../../testing/stores";
import { migrateStoredExits } from "./stored-exits";

const searchFor = (row: number, col: number) => `
int g[4][4] = {{0, 0, 0, 0}, {0, 1, 1, 0}, {0, 1, 0, 0}, {0, 0, 0, 0}}, ways;
void go(int r, int c) {
  if (r < 0 || c < 0 || r > 3 || c > 3 || g[r][c]) return;
  if (r == ${row} && c == ${col}) ways++;
  g[r][c] = 2;
  go(r + 1, c); go(r, c + 1); go(r - 1, c); go(r, c - 1);
}
int main(void) { go(0, 0); }`;

const showsExits = ({ playback }: Stores, exits: number[][]) =>
  vi.waitFor(() => expect(playback.run?.scene?.exits).toEqual(exits), { timeout: 20_000 });

test("a binding that was stored with its exit opens so, and follows the exit when it moves", async () => {
  const stores = openStores({ isRunning: true });
  migrateStoredExits();
  stores.programs.create("mine", [{ name: "main.c", text: searchFor(3, 3) }]);
  stores.settings.change({
    binding: {
      kind: "maze",
      data: {
        rule: "visit-once",
        search: "go",
        grid: "g",
        wall: 1,
        open: 0,
        cell: ["r", "c"],
        exits: [[2, 3]],
        isGuarded: true,
        frontier: null,
        answer: { kind: "reached" },
        isShortest: false,
      },
    },
  });
  await showsExits(stores, [[2, 3]]);

  const { key } = stores.project;
  stores.sources.edit("main.c", searchFor(0, 3));
  await showsExits(stores, [[0, 3]]);
  const later = reloaded(stores, true);
  later.programs.open(key);
  await showsExits(later, [[0, 3]]);
});
