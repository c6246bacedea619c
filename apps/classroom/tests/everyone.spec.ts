import { expect, test, type Classroom } from "./classroom";
import { dropFiles } from "./programs";

const tabs =
  (...names: string[]) =>
  async ({ page }: Classroom) => {
    for (const name of names) await page.getByRole("tab", { name }).click();
  };

const dialogBehind = (name: string) => async (classroom: Classroom) => {
  await classroom.button(name).click();
  await classroom.page.getByRole("dialog").waitFor();
};

async function ownProgram(classroom: Classroom) {
  const text = '#include <stdio.h>\nint main(void) { int n; puts("n?"); scanf("%d", &n); }';
  await dropFiles(classroom.page, { "main.c": text });
  await expect(classroom.page).toHaveURL(/draft=program/);
  await classroom.button("End").click();
  await expect(classroom.story).toContainText("waiting for input");
}

/** Between them, these show every pane and teaching mode. Other journeys check their own dialogs. */
const VIEWS: [fragment: string, prepare?: (classroom: Classroom) => Promise<unknown>][] = [
  [
    "",
    async (classroom) => {
      await classroom.button("Learn").click();
      await classroom.page.getByRole("menu").waitFor();
    },
  ],
  ["tour=8", tabs("Memory", "Values", "Findings")],
  [
    "exercise=test-bounds",
    async (classroom) => {
      await classroom.button("Check").click();
      await expect(classroom.page.getByText("✗ Wrong")).toBeVisible();
      await classroom.button("Debug").click();
      await tabs("Call tree", "Values", "History")(classroom);
    },
  ],
  ["view=compare&move=47&lang=zh"],
  ["present=1&predict=1&variant=alias&move=40", (classroom) => classroom.button("Reveal").click()],
  ["present=1&view=compare&maze=long-detour&move=end"],
  ["lesson=random-maze&move=41"],
  ["lesson=explicit-stack&move=end"],
  ["lesson=merge-sort&move=3"],
  ["lesson=queens&tour=2&present=1"],
  ["lesson=search-tree&view=compare&move=8"],
  ["move=3", dialogBehind("Share")],
  ["present=1", ownProgram],
];

test("axe finds nothing in any view", async ({ classroom, page }) => {
  await classroom.open("move=1");
  for (const [fragment, prepare] of VIEWS) {
    await test.step(`#${fragment}`, async () => {
      const before = await classroom.story.textContent();
      await classroom.follow(fragment);
      await expect(classroom.story).not.toHaveText(before ?? "");
      if (!fragment.includes("view=compare")) await page.locator(".view-line").first().waitFor();
      await prepare?.(classroom);
      await classroom.expectAccessible();
      await page.keyboard.press("Escape");
    });
  }
});

test("without a mouse, and without motion", async ({ classroom, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });

  await test.step("the keyboard alone reaches the menus, the tour, the editor and what lies past it", async () => {
    const { keyboard } = page;
    const tabTo = async (selector: string) => {
      for (let i = 0; i < 60 && !(await page.locator(selector).count()); i++)
        await keyboard.press("Tab");
      await expect(page.locator(selector)).toHaveCount(1);
    };
    await classroom.open();
    await page.locator(".view-line").first().waitFor();
    await tabTo(":focus:has-text('Learn')");
    await keyboard.press("Enter");
    await expect(page.getByRole("menu")).toBeVisible();
    await keyboard.press("Escape");
    await expect(classroom.button("Learn")).toBeFocused();
    await keyboard.press("ArrowDown");
    await expect(page.getByRole("menuitem", { name: "Guided tour" })).toBeFocused();
    await keyboard.press("Enter");
    await expect(classroom.button("Next")).toBeFocused();
    await keyboard.press("Enter");
    await expect(page.getByRole("status").filter({ hasText: "(4,1) gets mark 4" })).toHaveAttribute(
      "aria-live",
      "polite",
    );

    await tabTo(".monaco-editor :focus");
    await keyboard.press("Escape");
    await keyboard.press("End");
    await expect(classroom.story).toContainText("The program has ended");
    await tabTo("[role=tab]:focus");
    await keyboard.press("ArrowRight");
    await expect(page.getByRole("tabpanel", { name: "Memory" })).toBeVisible();
    await keyboard.press("End");
    await expect(page.getByRole("tab", { name: "Call tree", selected: true })).toBeFocused();
    await keyboard.press("ArrowRight");
    await expect(page.getByRole("tab", { name: "Maze", selected: true })).toBeFocused();
    await tabTo("[role=separator][data-orientation=horizontal]:focus");
    await keyboard.press("ArrowRight");
    await expect(page.locator(":focus")).toHaveAttribute("aria-valuenow", "48");
    await tabTo("[role=slider]:focus");
  });

  await test.step("with reduced motion, nothing moves by itself", async () => {
    await classroom.follow("move=40");
    await classroom.editor.click();
    await page.keyboard.press("PageDown");
    const moving = await page.evaluate(() =>
      [...document.querySelectorAll("*")].flatMap((element) => {
        const { animationName, transitionDuration } = getComputedStyle(element);
        return animationName === "none" && transitionDuration === "0s" ? [] : [element.className];
      }),
    );
    expect(moving).toEqual([]);
  });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("on a phone and on a tablet, taps step a link and change the pane", async ({
    classroom,
    page,
  }) => {
    await classroom.open();
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width, height });
      await classroom.follow("variant=alias&move=46");
      await expect(classroom.timeline).toHaveAttribute("aria-valuenow", "46");
      await classroom.button("by direction").tap();
      await page.getByRole("menuitem", { name: "by move" }).tap();
      await classroom.button("Step").tap();
      await expect(classroom.story).toContainText("Pushing (4,5)");
      for (const cell of [classroom.mark(1, 1), classroom.mark(6, 5)])
        await expect(cell).toBeInViewport({ ratio: 0.99 });
      for (const name of ["Start", "Back", "Play", "Step", "End"]) {
        await expect(classroom.button(name)).toBeInViewport({ ratio: 1 });
        const { width = 0, height = 0 } = (await classroom.button(name).boundingBox()) ?? {};
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      await classroom.expectAccessible();
      await classroom.button("Routes").tap();
      await expect(classroom.route("shortPath").last()).toHaveText("(4,5)");
      await classroom.button("Differs").tap();
      await expect(page.getByText("shortPath.items = path->items;")).toBeInViewport();
      await classroom.button("Code").tap();
      await expect(classroom.editor).toContainText("StackPush(path, cur);");
      await classroom.button("Side by side").tap();
      await expect(page.getByText("saved route damaged").last()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
});
