import { EXERCISES, LESSONS } from "@mazestep/lessons";
import { describe, expect, test } from "vitest";
import { openStores } from "../../testing/stores";
import { snapshotNow } from "../sharing/snapshot";
import { useGuide } from "./guide";

const COMMENT = `// ${Object.keys(LESSONS[0].comments)[0]}`;
const FILE = { name: "main.c", text: `int main(void) {} ${COMMENT}` };

describe("an own program", () => {
  test.each([...LESSONS, EXERCISES[0]])("has nothing of $id, which was open before", ({ id }) => {
    const { project, programs, material, mazeInput, lineup, files } = openStores();
    project.chooseLesson(id);
    project.choose({ isComparing: true, maze: "jump", plot: { rows: 7, cols: 7, seed: 3 } });
    programs.create("mine", [FILE]);

    const { title, variants, exercise, binding, variant, side } = material;
    const { tour, goal, watchFor } = useGuide();
    expect(title).toEqual({ en: "mine", zh: "mine" });
    expect([...variants, ...tour, ...lineup.sides]).toEqual([]);
    expect(new Set([goal, watchFor, exercise, binding, variant, side])).toEqual(new Set([null]));
    expect([mazeInput.name, mazeInput.maze, mazeInput.plot]).toEqual([null, null, null]);
    expect(lineup.projects).toEqual([{ files: [FILE] }]);
    expect(files.areEditable).toBe(true);
    expect(snapshotNow().lesson).toBeUndefined();
  });

  test("keeps a comment that a lesson would translate", () => {
    const { programs } = openStores();
    expect(useGuide().translate(COMMENT, "zh")).not.toBe(COMMENT);
    programs.create("mine", [FILE]);
    expect(useGuide().translate(COMMENT, "zh")).toBe(COMMENT);
  });

  test("gains nothing from an entry of the browser's history that names a lesson beside it", () => {
    const { project, programs, material, lineup } = openStores();
    programs.create("mine", [FILE]);
    project.choose({ lesson: "shortest-route", variant: "copy" });
    expect([material.variants, lineup.projects]).toEqual([[], [{ files: [FILE] }]]);
  });
});

test.each(LESSONS)("$id has a tour and a binding, and takes a maze or a plot", (lesson) => {
  const { project, mazeInput, lineup, files } = openStores();
  project.chooseLesson(lesson.id);
  expect(useGuide().tour).not.toEqual([]);
  expect(lineup.ownProject.binding?.data).toEqual(lesson.binding);
  expect(mazeInput.maze !== null).toBe("maze" in lesson.input);
  expect(mazeInput.plot !== null).toBe("size" in lesson.input);
  expect(files.areEditable).toBe(false);
});

test("a stored binding holds for the code in the editor, and not for the lesson beside it", () => {
  const { project, settings, lineup } = openStores();
  project.chooseLesson("breadth-first");
  project.choose({ isComparing: true });
  settings.change({ binding: null, seed: 7 });
  expect(lineup.projects).toMatchObject([
    { binding: { kind: "maze" }, seed: 7 },
    { binding: null, seed: 7 },
  ]);
});
