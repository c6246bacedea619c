import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export const CLI = fileURLToPath(new URL("../../cli/dist/cli.js", import.meta.url));

/** The page, as a teacher uses it. */
export class Classroom {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  /** Loads the page anew. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.url}#${fragment}`);
    await expect(this.story).not.toBeEmpty();
  }

  /** Follows a link within the open page. The engine answers later, so expect what it shows. */
  async follow(fragment: string) {
    await this.page.goto(`${this.url}#${fragment}`);
  }

  /** Checks the page with axe. A theme changes only colours, so the dark one needs fewer rules. */
  async expectAccessible() {
    for (const [colorScheme, runOnly] of [
      ["dark", ["color-contrast", "link-in-text-block"]],
      ["light", undefined],
    ] as const) {
      await this.page.emulateMedia({ colorScheme });
      await expect(this.page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      const { violations } = await new AxeBuilder({ page: this.page })
        .options({ resultTypes: ["violations"], preload: false, runOnly: runOnly && [...runOnly] })
        .setLegacyMode()
        .analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
      expect.soft(found).toEqual([]);
    }
  }

  get story() {
    return this.page.locator(".stories");
  }

  get editor() {
    return this.page.locator(".monaco-editor .view-lines");
  }

  get output() {
    return this.page.getByRole("group", { name: "Output" });
  }

  get timeline() {
    return this.page.getByRole("slider");
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async showTab(name: string | RegExp) {
    await this.page.getByRole("tab", { name, exact: true }).click();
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

  /** Sets how far one Step goes. */
  stepBy(unit: "line" | "direction" | "try" | "move") {
    return this.choose(/^by /, `by ${unit}`);
  }

  /** Replaces the first match in the open file, through the editor's own Find. */
  async replace(before: string, after: string) {
    const { keyboard } = this.page;
    await this.editor.click();
    await keyboard.press("Control+Home");
    await keyboard.press("Control+f");
    const field = this.page.getByRole("textbox", { name: "Find" });
    // Find goes to a match only when its text changes.
    await field.clear();
    await field.fill(before);
    await expect(this.page.locator(".find-widget .matchesCount")).toHaveText(/^1 of/);
    await keyboard.press("Escape");
    await this.paste(after);
  }

  async replaceAll(text: string) {
    await this.editor.click();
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
