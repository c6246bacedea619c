import type { Page } from "@playwright/test";
import { expect, test } from "./classroom";
import { openProgram } from "./programs";

/** Types pinyin a letter at a time, and then picks the characters. */
async function compose(page: Page, pinyin: string, picked: string) {
  const device = await page.context().newCDPSession(page);
  const press = (key: string) =>
    device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });
  for (let end = 1; end <= pinyin.length; end++) {
    await press(pinyin[end - 1]);
    const text = pinyin.slice(0, end);
    await device.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
  }
  await device.send("Input.insertText", { text: picked });
  // Safari reports the key that picked them only now.
  await press("Enter");
}

test("typing with a Chinese input method", async ({ classroom, page }) => {
  await classroom.open();
  await openProgram(classroom, {
    "greet.c": `#include <stdio.h>
int main(void) { char name[40]; scanf("%39s", name); printf("[%s]", name); }
// note:`,
  });

  await test.step("the editor keeps the characters and no pinyin, and they are undone whole", async () => {
    await classroom.editor.click();
    await page.keyboard.press("Control+End");
    await compose(page, "migong", "迷宫");
    await expect(classroom.editor).toContainText(/note:迷宫$/);
    await page.keyboard.press("Control+z");
    await expect(classroom.editor).toContainText(/note:$/);
  });

  await test.step("the Enter that picks characters does not send the program's input", async () => {
    await classroom.button("End").click();
    await page.getByRole("textbox", { name: "Input", exact: true }).focus();
    await compose(page, "xiao", "小");
    await compose(page, "ming", "明");
    await page.keyboard.press("Enter");
    await expect(classroom.output).toContainText("[小明]");
  });
});
