import { expect, test } from "vitest";
import HAND_IN from "../../../../project/src/stored/fixtures/2-hand-in.mazestep?raw";
import { textOf } from "../../testing/stores";
import { visiting } from "../../testing/visiting";
import { useUndo } from "../editing/undo";
import { chosenFiles } from "../programs/arrivals";
import { handInNow } from "../sharing/hand-in";
import { openFiles } from "./open-files";

const MAIN = "int main(void) { return 0; } // mine";

async function dropping() {
  const { tab } = await visiting("");
  async function drop(files: Record<string, string>) {
    const fileOf = ([name, text]: string[]) =>
      Object.assign(new File([text], name), { webkitRelativePath: "" });
    await openFiles(chosenFiles(Object.entries(files).map(fileOf)));
    await tab.settle();
  }
  const names = () => tab.page.project.program?.files.map(({ name }) => name);
  return { page: tab.page, project: tab.page.project, drop, names };
}

test("a program that is dropped on an assignment becomes its answer", async () => {
  const { page, project, drop, names } = await dropping();
  await drop({ "task.mazestep": HAND_IN });
  const [key, before, given] = [project.key, textOf(page), names()];
  await drop({ "mine.c": MAIN });
  expect([project.key, names(), textOf(page)]).toEqual([key, given, MAIN]);
  expect(handInNow("1")?.text).toContain("// mine");
  useUndo().undo();
  expect(textOf(page)).toBe(before);

  await drop({ "mine.cpp": MAIN });
  expect([project.key, names()?.[0], names()?.length]).toEqual([key, "mine.cpp", given?.length]);
  useUndo().news?.actions?.[0].run();
  expect([names(), project.settings.assignment]).toEqual([["mine.cpp"], undefined]);
  page.programs.open(key);
  expect(textOf(page)).toBe(before);
});
