import type { Page } from "@playwright/test";
import { expect, type Classroom } from "./classroom";

/** By name. Bytes stand for a file that is not UTF-8. */
type Files = Record<string, string | Uint8Array>;

export async function dropFiles(page: Page, files: Files) {
  const contents = Object.entries(files).map(
    ([name, content]) => [name, typeof content === "string" ? content : [...content]] as const,
  );
  await page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of dropped) {
      const part = typeof content === "string" ? content : Uint8Array.from(content);
      dataTransfer.items.add(new File([part], name));
    }
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, contents);
}

/** Opens these files as a new program of the user's. One must have a `main`. */
export async function openProgram({ page }: Classroom, files: Files) {
  const before = await page.title();
  await dropFiles(page, files);
  await expect(page).not.toHaveTitle(before);
  await expect(page).toHaveURL(/draft=program/);
}

/** As Ctrl+V does outside any text field. */
export function pasteOnPage(page: Page, text: string) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}
