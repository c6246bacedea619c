import { generateMaze } from "@mazestep/core";
import { isSameValue, mazesKeyOf } from "@mazestep/project";
import fc from "fast-check";
import { expect, test } from "vitest";
import { useCases } from "../answers/cases";
import { useAuthoring } from "../assignment/authoring";
import { openSnapshot } from "../opening/receive";
import { snapshotNow } from "../sharing/snapshot";
import { openStores, textOf, type Stores } from "../../testing/stores";
import { useCaseEditor } from "../answers/case-editor";

const ROUND = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 40) };

const pick = <Item>(items: readonly Item[], n: number) => items[n % items.length];
const fileOf = ({ lineup }: Stores, n: number) => pick(lineup.ownProject.files, n).name;

/** Each is a step of its own, and may do nothing where it does not apply. */
const CHANGES: Record<string, (stores: Stores, n: number) => void> = {
  paste(s, n) {
    const name = fileOf(s, n);
    s.sources.edit(name, `// pasted ${n}\n${textOf(s, name)}`);
  },
  overwrite: (s, n) => s.sources.edit(fileOf(s, n), `// nothing but ${n}\n`),
  reset: (s) => s.project.program ?? s.sources.reset(),
  addFile: (s, n) => s.files.add([{ name: `${n % 3}.h`, text: `// file ${n}\n` }]),
  renameFile: (s, n) => s.files.rename(fileOf(s, n), `${fileOf(s, n)}${n}.h`),
  removeFile: (s, n) => s.files.remove(fileOf(s, n)),
  encoding: (s, n) => s.files.setEncoding(n % 2 ? "GBK" : "UTF-8"),
  send: (s, n) => s.settings.sendInput(`${n}\n`),
  clearInput: (s) => s.settings.clearInput(),
  seed: (s, n) => s.settings.change({ seed: n }),
  // Not in maze.h, where a mere look at another maze moves its line.
  breakpoint(s, n) {
    const file = fileOf(s, n).replace("maze.h", "main.c");
    s.marks.toggleBreakpoint({ file, line: 1 + (n % 5) });
  },
  bookmark: (s, n) => s.marks.toggleBookmark({ move: n % 3, tries: 0, steps: 0 }),
  paint: (s, n) => s.editor.stroke([n % 4, (n >> 2) % 4], true),
  resize: (s, n) => s.editor.setSize(4 + (n % 3), 5),
  newMaze: (s, n) =>
    s.project.program ?? s.drawn.add(generateMaze({ rows: 7, cols: 7, seed: n, loops: 0 })),
  removeMaze: (s, n) =>
    s.mazeInput.maze && s.drawn.list[0] && s.drawn.remove(pick(s.drawn.list, n).id),
  addBug: (s) => s.material.variant ?? s.files.addBug(),
  removeBug: (s) => s.material.variant && s.files.removeBug(),
  chooseVariant: ({ project, material: { variants } }, n) =>
    variants[0] && project.choose({ variant: pick(variants, n).id }),
  assign: () => useAuthoring().begin(),
  blank: (_, n) => useAuthoring().startFrom(n % 2 ? "blank" : "bug"),
  rule: (_, n) => useAuthoring().demandRecursion(n % 2 === 0),
  hide: (_, n) => useCases().all[0] && useCaseEditor().toggleHidden(n % useCases().all.length),
  unassign: (s) => s.material.assignment && useAuthoring().remove(useCases().all),
  undo: (s) => s.undo.undo(),
  undoTwo: (s) => [s.undo.undo(), s.undo.undo()],
  redo: (s) => s.undo.redo(),
  chooseMaze: (s, n) =>
    s.project.choose({ maze: pick(["loop", "jump", ...s.drawn.list.map(({ id }) => id)], n) }),
};

const actions = fc.array(
  fc.tuple(fc.constantFrom("switch", "switch", ...Object.keys(CHANGES)), fc.nat(999)),
  { minLength: 20, maxLength: 60 },
);

/** Two programs, two copies and these lessons. */
function openSeveral(lessons: string[]) {
  const stores = openStores();
  const link = snapshotNow();
  const keys = [...lessons];
  for (const name of ["a", "b"]) {
    openSnapshot(link, "put");
    keys.push(stores.project.key);
    stores.programs.create(name, [{ name: "main.c", text: "int main() {\n  return 0;\n}\n" }]);
    keys.push(stores.project.key);
  }
  const open = (key: string) => stores.programs.open(key) || stores.project.chooseLesson(key);
  return { stores, keys, open };
}

/** All that belongs to the open project: its own entries, and the mazes that it can show. */
function stateOf({ work, project, mazeInput }: Stores) {
  const { edits = {}, programs, settings = {}, marks } = work.draftAt(project.key);
  return { edits, programs, settings, marks, mazes: project.program ? null : mazeInput.mazes };
}

/** All that is kept under any other key. */
function restOf({ work, project }: Stores) {
  const own = [project.key, project.program ? null : mazesKeyOf(project.choice)];
  return Object.values(work.all).map((table) =>
    Object.entries(table).filter(([key]) => !own.includes(key)),
  );
}

/** Plays the actions, and gives every state that each project has been in. */
function play({ stores, keys, open }: ReturnType<typeof openSeveral>, list: [string, number][]) {
  const seen = new Map(keys.map((key) => (open(key), [key, [stateOf(stores)]])));
  for (const [name, n] of list) {
    if (name === "switch") {
      open(pick(keys, n));
      continue;
    }
    const [key, rest] = [stores.project.key, restOf(stores)];
    CHANGES[name](stores, n);
    expect(stores.project.key).toBe(key);
    expect(isSameValue(restOf(stores), rest), `${name} changed another project`).toBe(true);
    seen.get(key)?.push(stateOf(stores));
  }
  return seen;
}

/** Undoes all and redoes all, and gives the states on the way back. */
function rewind(stores: Stores) {
  const [rest, states] = [restOf(stores), [stateOf(stores)]];
  while (stores.undo.toUndo) {
    stores.undo.undo();
    states.push(stateOf(stores));
  }
  expect(isSameValue(restOf(stores), rest), "undoing changed another project").toBe(true);
  for (let count = 1; count < states.length; count++) stores.undo.redo();
  expect(stateOf(stores)).toEqual(states[0]);
  return states;
}

/** What was undone, and not yet followed by a change, lies ahead. */
function everyState(stores: Stores) {
  while (stores.undo.toRedo) stores.undo.redo();
  return rewind(stores);
}

test("undo reaches every earlier state of a project, and no other project changes", () => {
  fc.assert(
    fc.property(actions, (list) => {
      const several = openSeveral(["shortest-route"]);
      for (const [key, states] of play(several, list)) {
        several.open(key);
        const reached = everyState(several.stores);
        expect(reached.at(-1)).toEqual(states[0]);
        for (const state of states)
          expect(reached.some((each) => isSameValue(each, state))).toBe(true);
      }
      several.stores.close();
    }),
    ROUND,
  );
});

test("lessons that share their mazes each get back the rest, and redo restores all", () => {
  const lessons = ["shortest-route", "any-route", "breadth-first"];
  fc.assert(
    fc.property(actions, (list) => {
      const several = { ...openSeveral([]), keys: lessons };
      for (const [key, states] of play(several, list)) {
        several.open(key);
        const reached = everyState(several.stores).map((state) => ({ ...state, mazes: null }));
        for (const state of states)
          expect(reached.some((each) => isSameValue(each, { ...state, mazes: null }))).toBe(true);
      }
      several.stores.close();
    }),
    ROUND,
  );
});
