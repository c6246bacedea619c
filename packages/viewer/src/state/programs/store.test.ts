import { writeFile } from "@mazestep/project";
import { describe, expect, test } from "vitest";
import { openSnapshot } from "../opening/receive";
import { snapshotNow } from "../sharing/snapshot";
import { openStores, reloaded, textOf, type, type Stores } from "../../testing/stores";
import { chosenFiles } from "./arrivals";
import { copiesIn } from "./names";
import { openFiles } from "../opening/open-files";

describe("a deleted program", () => {
  function deleting(...names: string[]) {
    const stores = openStores();
    type(stores, "// in the lesson");
    const keys = names.map((name) => {
      stores.programs.create(name, [{ name: "main.c", text: `// ${name}` }]);
      stores.marks.toggleBreakpoint({ file: "main.c", line: 1 });
      const { key } = stores.project;
      stores.programs.deleteOpen(name);
      return key;
    });
    return { stores, keys };
  }

  test("is what the next undo brings back, though a lesson has taken its place", () => {
    const { stores, keys } = deleting("one");
    expect(stores.project.key).toBe("shortest-route");
    stores.undo.undo();
    expect([stores.project.key, stores.work.all.deleted]).toEqual([keys[0], {}]);
    expect(textOf(stores)).toBe("// one");
    stores.project.chooseLesson("shortest-route");
    expect(textOf(stores)).toContain("// in the lesson");
  });

  test("is restored whole after another was deleted, and after a reload", () => {
    const { stores, keys } = deleting("one", "two");
    const later = reloaded(stores);
    later.programs.open(keys[0]);
    expect([textOf(later), later.marks.current.breakpoints.length]).toEqual(["// one", 1]);
    expect(Object.keys(later.work.all.deleted)).toEqual([keys[1]]);
  });

  test("leaves nothing once it is erased", () => {
    const { stores, keys } = deleting("one");
    stores.programs.erase(keys[0]);
    expect(stores.undo.toUndo?.key).toBe("editing.typing");
    expect(Object.keys(reloaded(stores).stored).join()).not.toContain(keys[0]);
  });
});

describe("a shared copy", () => {
  const copies = ({ work }: Stores) => copiesIn(work.all, "en");

  /** A browser lists what it has stored in any order. */
  function reloadedBackwards({ close, stored }: Stores) {
    close();
    return openStores({ stored: Object.fromEntries(Object.entries(stored).reverse()) });
  }

  test("is named after its file, for good", async () => {
    const stores = openStores();
    const text = writeFile(snapshotNow());
    const files = ["li", "ada", "bo", "ada"].map((name) => new File([text], `${name}.mazestep`));
    await openFiles(chosenFiles(files));
    const named = copies(stores);
    expect(named.map(({ name }) => name)).toEqual(["ada", "ada 2", "bo", "li"]);
    expect(copies(reloadedBackwards(stores))).toEqual(named);
  });

  test("from a link keeps its number when another goes", () => {
    const stores = openStores();
    const link = snapshotNow();
    for (let count = 0; count < 3; count++) {
      openSnapshot(link, "borrow");
      type(stores, "// mine");
    }
    const [first, ...others] = copies(stores);
    stores.programs.erase(first.key);
    expect(others[1].name).toBe("Shortest route (shared) 3");
    expect(copies(reloadedBackwards(stores))).toEqual(others);
  });

  async function visiting(how: "put" | "borrow") {
    const stores = openStores({ isRunning: true });
    const { project, driver } = stores;
    openSnapshot(snapshotNow(), how);
    project.choose({ variant: "alias", maze: "jump" });
    await driver.startAt({ move: 5, tries: 0, steps: 0 });
    return { stores, key: project.key };
  }

  async function placeIn({ programs, playback, material, mazeInput, driver }: Stores, key: string) {
    programs.open(key);
    await driver.untilOpen();
    return [material.variant?.id, mazeInput.name, playback.position.move];
  }

  test("opens where it was left, after a look elsewhere or a reload", async () => {
    const { stores, key } = await visiting("put");
    stores.project.chooseLesson("any-route");
    await stores.driver.untilOpen();
    expect(await placeIn(stores, key)).toEqual(["alias", "jump", 5]);
    await stores.driver.startAt({ move: 7, tries: 0, steps: 0 });
    expect(await placeIn(reloaded(stores, true), key)).toEqual(["alias", "jump", 7]);
  });

  test("that is only looked at remembers its place, but is not stored", async () => {
    const { stores, key } = await visiting("borrow");
    stores.project.chooseLesson("any-route");
    expect(await placeIn(stores, key)).toEqual(["alias", "jump", 5]);
    expect(Object.keys(reloaded(stores).stored)).toEqual([]);
  });
});
