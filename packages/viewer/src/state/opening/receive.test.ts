import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { writeFile, writeLink } from "@mazestep/project";
import { describe, expect, test } from "vitest";
import { textOf } from "../../testing/stores";
import { visiting } from "../../testing/visiting";
import { useAppearance } from "../view/appearance";
import { chosenFiles } from "../programs/arrivals";
import { openFiles } from "./open-files";
import { snapshotNow } from "../sharing/snapshot";

const FIXTURES = new URL("../../../../project/src/stored/fixtures/", import.meta.url);
const fixture = (name: string) => readFileSync(new URL(name, FIXTURES), "utf8");
const [LINK, FILE] = [fixture("1-lesson.link").trim(), fixture("1-lesson.mazestep")];

async function dropping(name: string, text: string) {
  const { tab } = await visiting("");
  await openFiles(chosenFiles([new File([text], name)]));
  await tab.settle();
  return { tab };
}

test.each([
  ["link", () => visiting(`link=${LINK}`)],
  ["file", () => dropping("renamed by mail.txt", `\ufeff${FILE.replaceAll("\n", "\r\n")}`)],
])("a %s of format 1 opens whole, and is shared again as it came", async (_, open) => {
  const { tab } = await open();
  expect(tab.page.playback.view?.runs).toHaveLength(2);
  const partsOf = (text: string) => {
    const { marks, view, lesson } = JSON.parse(text);
    return { marks, view, maze: lesson.maze, choice: lesson.choice, sources: lesson.sources };
  };
  expect(partsOf(writeFile(snapshotNow()))).toEqual(partsOf(FILE));
});

describe("what cannot be opened says why, over a page that works", () => {
  const bomb = () => deflateSync(new Uint8Array(40 * 2 ** 20)).toString("base64url");

  test.each([
    ["link-damaged", () => visiting(`link=${LINK.slice(0, 2000)}`)],
    ["link-too-large", () => visiting(`link=1.${bomb()}`)],
    ["link-newer", () => visiting("link=3.abc")],
    ["elsewhere", () => visiting("draft=constructor")],
    ["file-cut-off", () => dropping("half.mazestep", FILE.slice(0, 900))],
  ])("%s", async (why, open) => {
    const { notices, playback } = (await open()).tab.page;
    expect(notices.shown.get("opening")).toMatchObject({ key: `sharing.${why}`, isProblem: true });
    expect(playback.run?.story.kind).toBe("opening");
  });
});

test("editing what a link opened makes a copy, and the user's draft stays", async () => {
  const { tab, replace } = await visiting("move=end");
  const link = `link=${writeLink(snapshotNow())}`;
  await replace('"exit: ', '"mine: ');

  await tab.visit(link);
  expect(textOf(tab.page)).not.toContain("mine: ");
  await replace('"exit: ', '"theirs: ');
  expect(tab.address).toContain("draft=");
  await tab.reload();
  expect(writeFile(snapshotNow())).toContain("theirs: ");

  await tab.visit("");
  expect(textOf(tab.page)).toContain("mine: ");
});

test("an embedded page ignores the user's drafts", async () => {
  const { tab, replace } = await visiting("");
  await replace('"exit: ', '"mine: ');
  await tab.visit("embed=1");
  expect(useAppearance().isEmbedded).toBe(true);
  expect(textOf(tab.page)).toContain('"exit: ');
});
