import type { Page } from "@playwright/test";
import { expect, test, type Classroom } from "./classroom";
import { dropFiles, openProgram } from "./programs";
import {
  coloursIn,
  downloadBy,
  MAZE_COLOURS,
  inShareDialog,
  savedFromShare,
  sharedFragment,
} from "./sharing";

async function savedPicture(classroom: Classroom, name: string, format = "SVG") {
  const { page } = classroom;
  const tab = name.replace(" diagram", "");
  if (name !== "Maze") await classroom.showTab(tab);
  // Share lists what is drawn as it opens, and the routes are drawn all the time.
  const kind = tab.toLowerCase().replace(" ", "-");
  await expect(page.locator(`[data-picture=${kind}]:visible text`).first()).toBeAttached();
  return (await savedFromShare(page, `${name}: save as ${format}`)).bytes;
}

/** What a reader of SVG finds in the file. */
const readSvg = (page: Page, svg: Buffer) =>
  page.evaluate((source) => {
    const { documentElement } = new DOMParser().parseFromString(source, "image/svg+xml");
    const all = [...documentElement.querySelectorAll("*")];
    const texts = all.filter(({ localName }) => localName === "text");
    return {
      foreign: all.filter((each) => !(each instanceof SVGElement) || each.localName === "script")
        .length,
      text: texts.map(({ textContent }) => textContent).join(" "),
    };
  }, String(svg));

test("what is taken away from the page", async ({ classroom, page }) => {
  await test.step("the maze, the memory diagram and the call tree are saved as they look", async () => {
    await classroom.open("variant=alias&move=47");
    const png = await savedPicture(classroom, "Maze", "PNG");
    const src = `data:image/png;base64,${png.toString("base64")}`;
    expect(await page.evaluate(coloursIn, src)).toEqual(expect.arrayContaining(MAZE_COLOURS));

    for (const [name, text] of [
      ["Maze", "entry"],
      ["Memory diagram", "shortPath"],
      ["Call tree", "(4,5)"],
    ]) {
      const svg = await savedPicture(classroom, name);
      expect(await readSvg(page, svg)).toEqual({ foreign: 0, text: expect.stringContaining(text) });
      expect(String(svg)).not.toMatch(/var\(--|url\("?(?!data:|#|&quot;#|")/);
    }
  });

  await test.step("a tree is walked by keys, opens a node's history, and is saved", async () => {
    await openProgram(classroom, {
      "tree.c": `struct Node { int key; struct Node *left, *right; };
struct Node a = { 20 }, b = { 70 }, root = { 50, &a, &b };
int sum(struct Node *t) { return t ? sum(t->left) + t->key + sum(t->right) : 0; }
int main(void) { return sum(&root) != 140; }`,
    });
    const tree = page.locator("[data-picture=tree]");
    await expect(tree).toContainText("70");
    await page.keyboard.press("Tab");
    await tree.focus();
    await page.keyboard.press("ArrowDown");
    await expect(tree.getByRole("button", { name: "node = 20" })).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("tabpanel").filter({ hasText: "a.key" })).toBeVisible();
    const svg = (await savedFromShare(page, /^Tree: save as SVG/)).bytes;
    expect(await readSvg(page, svg)).toEqual({ foreign: 0, text: expect.stringContaining("70") });
  });

  await test.step("steps are saved as an animation, which can be cancelled", async () => {
    await classroom.open("lesson=merge-sort&move=1");
    await classroom.stepBy("move");
    await expect(page.locator("[data-picture=array]")).toContainText("merged");
    const before = await classroom.story.innerText();
    const gif = await inShareDialog(page, async (dialog) => {
      const save = dialog.getByRole("button", { name: "Save the animation" });
      await dialog.getByLabel("Array: save as an animation").click();
      await dialog.getByLabel("Steps", { exact: true }).fill("200");
      await save.click();
      await expect(dialog.getByRole("progressbar")).toBeVisible();
      await dialog.getByRole("button", { name: "Cancel" }).click();
      await dialog.getByLabel("Steps", { exact: true }).fill("2");
      return downloadBy(save);
    });
    await expect(classroom.story).toHaveText(before);
    const frames = await page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(bytes) });
        await decoder.tracks.ready;
        const sums: number[] = [];
        for (let frameIndex = 0; frameIndex < (decoder.tracks[0].frameCount ?? 0); frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          const pixels = new Uint8Array(image.allocationSize());
          await image.copyTo(pixels);
          sums.push(pixels.reduce((sum, each) => sum + each, 0));
        }
        return sums;
      },
      [...gif.bytes],
    );
    expect([frames.length, new Set(frames).size]).toEqual([3, 3]);
  });

  await test.step("a link shows one picture alone, and steps", async () => {
    const link = await inShareDialog(page, async (dialog) => {
      await dialog.getByLabel("Only the picture").check();
      await dialog.getByLabel("Which picture").selectOption("Call tree");
      return dialog.getByRole("textbox", { name: "Link" }).inputValue();
    });
    await classroom.open(new URL(link).hash.slice(1));
    await expect(page.locator("[data-picture]")).toHaveAttribute("data-picture", "call-tree");
    await expect(page.getByRole("button")).toHaveText(["Start", "Back", "Play", "Step", "End"]);
    await expect(page.locator("[data-picture] .call")).toHaveCount(2);
    await classroom.button("End").click();
    await expect(page.locator("[data-picture] .call")).toHaveCount(12);
    await classroom.expectAccessible();
  });

  await test.step("a project full of HTML is text everywhere, in exports too", async () => {
    const html = "<img src=x onerror=alert(1)>";
    const project = {
      format: "mazestep",
      version: 1,
      program: {
        name: html,
        files: [
          {
            name: `${html}.c`,
            text: `#include <stdio.h> // ${html}
char tag[] = "<img>", line[40];
void show(const char *text) { puts(text); }
int main(void) {
  show("${html}");
  fgets(line, 40, stdin);
  printf("\\033[32m%s", line);
  return "${html}"[99];
}`,
          },
        ],
      },
      settings: { input: `</svg>${html}\n` },
      marks: {
        breakpoints: [{ file: `${html}.c`, line: 3, condition: html, hit: null }],
        guarded: [],
        watches: [html],
        bookmarks: [{ position: { move: 0, tries: 0, steps: 1 }, name: html }],
      },
      view: { position: { move: 1, tries: 0, steps: 0 }, unit: "line", tabs: {} },
    };
    await page.addInitScript(() => {
      const watch = () => document.querySelector("img") && console.error("HTML was let in");
      new MutationObserver(watch).observe(document, { childList: true, subtree: true });
    });
    await classroom.open();
    await dropFiles(page, { [`${html}.mazestep`]: JSON.stringify(project) });
    await expect(classroom.button(html).first()).toBeVisible();
    await classroom.open(await sharedFragment(page));

    await expect(page).toHaveTitle(/^<img src=x/);
    await expect(page.getByRole("tab", { name: `${html}.c` })).toBeVisible();
    await expect(classroom.editor).toContainText(`// ${html}`);
    await classroom.showTab("Values");
    await expect(page.getByRole("tree")).toContainText(html);
    await expect(classroom.output.getByRole("button")).toHaveText([
      html,
      `</svg>${html}`,
      `</svg>${html}`,
    ]);
    await classroom.output.getByRole("button").first().click();
    await expect(classroom.story).toContainText(html);
    await classroom.showTab(/^Findings/);
    await expect(page.getByRole("list", { name: "Findings" })).toContainText(html);

    const [memory, calls] = [
      await savedPicture(classroom, "Memory diagram"),
      await savedPicture(classroom, "Call tree"),
    ];
    expect(await readSvg(page, memory)).toEqual({
      foreign: 0,
      text: expect.stringContaining("<img"),
    });
    expect(await readSvg(page, calls)).toEqual({
      foreign: 0,
      text: expect.stringContaining("show"),
    });
    expect((await savedFromShare(page, "Save the project")).name).not.toMatch(/[<>]/);
    await dropFiles(page, { [`${html}.mazestep`]: "{" });
    await expect(page.getByText(`${html}.mazestep is damaged`)).toBeVisible();
  });
});
