import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./classroom";

test.use({ viewport: { width: 1024, height: 768 } });

/** Each stage of the plan: its link, and the words that the guide says are then on screen. */
function stagesOf(name: string) {
  const guide = readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8");
  const stages = [...guide.matchAll(/\(http:\/\/127\.0\.0\.1:4747\/#(\S+)\) +\| “(.+?)” /g)];
  expect(stages).toHaveLength(guide.split("](http://127.0.0.1").length - 1);
  expect(stages.length).toBeGreaterThan(9);
  return stages.map(([, fragment, quote]) => ({ fragment, quote }));
}

/** Text that the back row could not read. A large maze's marks are read by zooming. */
function smallTextIn(page: Page, skipsMarks: boolean) {
  return page.evaluate(
    (skipped) => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const small: string[] = [];
      while (walker.nextNode()) {
        const { parentElement: element, textContent: text } = walker.currentNode;
        if (!element?.checkVisibility() || !text?.trim() || element.closest(skipped)) continue;
        if (parseFloat(getComputedStyle(element).fontSize) < 18) small.push(text);
      }
      return small;
    },
    skipsMarks ? ".visually-hidden, [data-cell]" : ".visually-hidden",
  );
}

test("each stage of the teacher's guides opens what it says, in type for the back row", async ({
  classroom,
  page,
}) => {
  const stages = ["teaching.md", "teaching.zh.md"].flatMap(stagesOf);
  await classroom.open(stages[0].fragment);
  await page.locator(".view-line").first().waitFor();
  for (const { fragment, quote } of stages) {
    await test.step(fragment, async () => {
      await classroom.follow(fragment);
      await expect(page.locator("main")).toContainText(quote, { useInnerText: true });
      await expect(classroom.timeline).toBeInViewport({ ratio: 1 });
      const isLarge = await page.getByRole("button", { name: /Zoom in|放大/ }).count();
      expect.soft(await smallTextIn(page, isLarge > 0)).toEqual([]);
    });
  }
});
