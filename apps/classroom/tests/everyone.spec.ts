import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test, type Classroom } from "./classroom";
import { dropFiles } from "./programs";

async function violationsIn(page: Page, runOnly?: string[]) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"], preload: false, runOnly })
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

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
  await classroom.button("Run to where it reads").click();
  await expect(classroom.story).toContainText("waiting for input");
}

/** Between them, these show every pane and teaching mode. */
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
      await tabs("Call tree", "History")(classroom);
    },
  ],
  ["view=compare&move=47&lang=zh"],
  ["present=1&predict=1&variant=alias&move=40", (classroom) => classroom.button("Reveal").click()],
  ["present=1&view=compare&maze=long-detour&move=end"],
  ["lesson=random-maze&move=41"],
  ["lesson=explicit-stack&move=end", (classroom) => classroom.button("Edit").click()],
  ["", dialogBehind("Random")],
  ["", dialogBehind("Share")],
  ["present=1", ownProgram],
  [
    "",
    async (classroom) => {
      await ownProgram(classroom);
      await tabs("Maze")(classroom);
      await dialogBehind("Set up…")(classroom);
    },
  ],
];

for (const [index, [fragment, prepare]] of VIEWS.entries()) {
  test(`axe finds nothing in view ${index + 1}, #${fragment}`, async ({ classroom, page }) => {
    await classroom.open(fragment);
    await page.locator(".view-line").first().waitFor({ state: "attached" });
    await prepare?.(classroom);
    expect(await violationsIn(page)).toEqual([]);
    // A theme changes only colours.
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    expect(await violationsIn(page, ["color-contrast", "link-in-text-block"])).toEqual([]);
  });
}

test("the keyboard alone reaches the menus, the tour, the editor and what lies past it", async ({
  classroom,
  page,
}) => {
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

test("with reduced motion, nothing moves by itself", async ({ classroom, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await classroom.open("move=40");
  await page.locator(".view-lines").click();
  await page.keyboard.press("PageDown");
  const moving = await page.evaluate(() =>
    [...document.querySelectorAll("*")].flatMap((element) => {
      const { animationName, transitionDuration } = getComputedStyle(element);
      return animationName === "none" && transitionDuration === "0s" ? [] : [element.className];
    }),
  );
  expect(moving).toEqual([]);
});

for (const [device, width, height] of [
  ["a phone", 375, 667],
  ["a tablet", 768, 1024],
] as const) {
  test.describe(`on ${device}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test("a link opens, and taps step it and change the pane", async ({ classroom, page }) => {
      await classroom.open("variant=alias&move=46");
      await classroom.button("Move").tap();
      await classroom.button("Step").tap();
      await expect(classroom.story).toContainText("Pushing (4,5)");
      await expect(classroom.mark(4, 5)).toBeInViewport();
      expect(await violationsIn(page)).toEqual([]);
      await classroom.button("Data").tap();
      await expect(classroom.route("shortPath").last()).toHaveText("(4,5)");
      await classroom.button("Code").tap();
      await expect(page.locator(".view-lines")).toContainText("StackPush(path, cur);");
      await classroom.button("Side by side").tap();
      await expect(page.getByText("saved route damaged").last()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  });
}
