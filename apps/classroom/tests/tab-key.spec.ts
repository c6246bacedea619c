import { expect, test } from "./classroom";
import { openProgram } from "./programs";

test("Tab passes through the editor and changes nothing, but indents for one who is typing", async ({
  classroom,
  page,
}) => {
  const { keyboard } = page;
  const focused = page.locator(".monaco-editor :focus");
  const firstLine = page.locator(".view-line").first();
  const text = async () => (await firstLine.textContent())?.replaceAll("\u00a0", " ");
  await openProgram(classroom, { "main.c": "int n;\nint main(void) { return n; }" });
  await expect.poll(text).toBe("int n;");

  for (let i = 0; i < 60 && !(await focused.count()); i++) await keyboard.press("Tab");
  await expect(focused).toHaveCount(1);
  for (const [key, count] of [
    ["Tab", 0],
    ["Shift+Tab", 1],
    ["Shift+Tab", 0],
    ["Tab", 1],
  ] as const) {
    await keyboard.press(key);
    await expect(focused).toHaveCount(count);
  }
  expect(await text()).toBe("int n;");

  await keyboard.press("Control+Home");
  await keyboard.type("long");
  await keyboard.press("Tab");
  await expect.poll(text).toMatch(/^long +int n;$/);
  const typed = await text();
  await keyboard.press("Shift+Tab");
  await expect(focused).toHaveCount(0);

  // Coming back by Tab is passing through again.
  await keyboard.press("Tab");
  await expect(focused).toHaveCount(1);
  await keyboard.press("Tab");
  await expect(focused).toHaveCount(0);
  expect(await text()).toBe(typed);

  await firstLine.click();
  await keyboard.press("Home");
  await keyboard.press("Tab");
  await expect.poll(text).toMatch(/^ +long +int n;$/);
});
