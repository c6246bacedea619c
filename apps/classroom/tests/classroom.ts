import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

export const CLI = fileURLToPath(new URL("../../cli/dist/cli.js", import.meta.url));

/** The page, as a teacher uses it. */
export class Classroom {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.url}#${fragment}`);
    await expect(this.story).not.toBeEmpty();
  }

  get story() {
    return this.page.locator(".stories");
  }

  get timeline() {
    return this.page.getByRole("slider");
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The cells of a route. Side by side, the left run comes first. */
  route(name: string, run = 0) {
    return this.page.getByRole("list", { name, exact: true }).nth(run).getByRole("listitem");
  }

  mark(row: number, col: number) {
    return this.page.locator(`[data-cell="${row},${col}"]:visible`);
  }

  async choose(menu: string | RegExp, item: string | RegExp) {
    await this.page.getByRole("button", { name: menu }).first().click();
    await this.page.getByRole("menuitem", { name: item }).first().click();
  }

  /** Replaces the first match in the open file, through the editor's own Find. */
  async replace(before: string, after: string) {
    const { keyboard } = this.page;
    await this.page.locator(".monaco-editor .view-lines").click();
    await keyboard.press("Control+Home");
    await keyboard.press("Control+f");
    await this.page.getByRole("textbox", { name: "Find" }).fill(before);
    await expect(this.page.locator(".find-widget .matchesCount")).toHaveText(/^1 of/);
    await keyboard.press("Escape");
    await this.paste(after);
  }

  async replaceAll(text: string) {
    await this.page.locator(".monaco-editor .view-lines").click();
    await this.page.keyboard.press("Control+a");
    await this.paste(text);
  }

  private async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.activeElement?.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
    await this.page.keyboard.press("Escape");
  }
}

export const test = base.extend<{ classroom: Classroom }, { url: string }>({
  url: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (process.env.MAZESTEP_URL) return use(process.env.MAZESTEP_URL);
      const server = spawn(process.execPath, [CLI, "serve", "--port", "0", "--no-open"]);
      const [line] = await once(server.stdout, "data");
      await use(String(line).trim());
      server.kill();
    },
    { scope: "worker" },
  ],

  /** Any error or warning in the page fails the test. */
  async classroom({ page, url }, use) {
    const complaints: string[] = [];
    page.on("pageerror", (error) => complaints.push(error.stack ?? error.message));
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()),
    );
    await use(new Classroom(page, url));
    expect(complaints).toEqual([]);
  },
});

export { expect };
