import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { loadLessons } from "@mazestep/lessons";
import { chromium, type Browser, type Page } from "@playwright/test";
import { findChromium } from "../scripts/chromium.js";
import { percentile } from "./measure";
import type { Row } from "./row";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/cli.js", import.meta.url));
const FRAME_MS = 1000 / 60;
const PRESSES = 60;
const EDITS = 9;

/** The built page, served by `mazestep serve`, in headless Chromium at 1366×768. */
export async function* page(): AsyncIterable<Row> {
  const executablePath = findChromium();
  if (!executablePath) return yield { what: "the page", figure: "skipped: no Chromium" };
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0", "--no-open"]);
  const url = String(await once(server.stdout, "data")).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    yield await firstLoad(browser, url);
    const lessons = (await loadLessons()).map(({ id }) => `lesson=${id}`);
    for (const fragment of [...lessons, "view=compare"])
      yield await stepping(await opened(browser, `${url}#${fragment}`), fragment);
    yield await stepping(await withLargeMaze(await opened(browser, url)), "a 101×101 maze");
    yield await editing(browser, url);
  } finally {
    await browser.close();
    server.kill();
  }
}

function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
}

async function opened(browser: Browser, address: string): Promise<Page> {
  const tab = await newPage(browser);
  await tab.goto(address);
  await tab.locator(".stories").filter({ hasText: /./ }).waitFor();
  await tab.locator(".view-line").first().waitFor({ state: "attached" });
  await tab.waitForTimeout(1500);
  return tab;
}

/** Monaco is held back. All else that is asked for until the maze has stepped is counted, but fonts. */
async function firstLoad(browser: Browser, url: string): Promise<Row> {
  const tab = await newPage(browser);
  const asked = new Set<string>();
  await tab.context().route("**/*", async (route) => {
    const address = route.request().url();
    if (address.includes("CodeEditor")) return;
    if (!address.endsWith(".woff2")) asked.add(address);
    await route.continue();
  });
  await tab.goto(url, { waitUntil: "commit" });
  await tab.locator(".stories").filter({ hasText: /./ }).waitFor();
  await tab.keyboard.press("ArrowRight");
  await tab.locator('[data-cell="6,1"]').filter({ hasText: "2" }).waitFor();
  await tab.close();
  let bytes = 0;
  for (const address of asked) bytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
  return { what: "first load, gzipped", figure: bytes / 1000, unit: "kB", atMost: 400 };
}

/**
 * Runs in the page. From `event` until the part has changed, and then the browser's work on the next
 * frame. The wait for the display between the two is left out. NaN if the part stays the same.
 */
function stopwatch([event, selector]: string[]): { time: Promise<number> } {
  const time = new Promise<number>((resolve) => {
    let start = NaN;
    addEventListener(event, ({ timeStamp }) => (start = timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(async () => {
      observer.disconnect();
      // The other panes draw in the same task, a few promises later.
      for (let promise = 0; promise < 100; promise++) await Promise.resolve();
      const toChange = performance.now() - start;
      requestAnimationFrame(() => {
        const [frameStart, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.onmessage = (): void => resolve(toChange + performance.now() - frameStart);
        port2.postMessage(null);
      });
    });
    const changes = { subtree: true, childList: true, characterData: true };
    observer.observe(document.querySelector(selector) as Element, changes);
    setTimeout(resolve, 2000, NaN);
  });
  return { time };
}

async function timed(tab: Page, key: string, event: string, selector: string): Promise<number> {
  const watch = await tab.evaluateHandle(stopwatch, [event, selector]);
  // The key stays down, as under a finger. Chrome would hold the stopwatch's last message back until
  // one more frame after a release, and that wait for the display is no part of the step.
  await tab.keyboard.down(key);
  const time = await watch.evaluate((held) => held.time);
  await tab.keyboard.up(key);
  await tab.waitForTimeout(3 * FRAME_MS);
  return time;
}

async function withLargeMaze(tab: Page): Promise<Page> {
  await tab.getByRole("button", { name: /^Maze:/ }).click();
  await tab.getByText("Make a random maze").click();
  for (const side of ["Rows", "Columns"])
    await tab.getByRole("spinbutton", { name: side }).fill("101");
  await tab.getByRole("button", { name: "Use this maze" }).click();
  await tab.getByRole("img", { name: /101 rows and 101 columns/ }).waitFor();
  await tab.waitForTimeout(1500);
  return tab;
}

async function stepping(tab: Page, where: string): Promise<Row> {
  const times: number[] = [];
  for (const key of ["ArrowRight", "ArrowLeft"]) {
    for (let press = 0; press < PRESSES; press++)
      times.push(await timed(tab, key, "keydown", ".stories"));
  }
  await tab.close();
  const figure = percentile(0.95, times.filter(Number.isFinite));
  return { what: `key to painted step, p95, ${where}`, figure, unit: "ms", atMost: FRAME_MS };
}

/** Types another first mark. The typing pause ends when the page asks its worker to `prepare`. */
async function editing(browser: Browser, url: string): Promise<Row> {
  const tab = await opened(browser, `${url}#move=47`);
  await tab.evaluate(() => {
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply(post, worker, values: [{ path?: string[] } | null]): unknown {
        if (values[0]?.path?.[0] === "prepare") dispatchEvent(new Event("opening"));
        return Reflect.apply(post, worker, values);
      },
    });
  });
  await tab.locator(".view-lines").click();
  await tab.keyboard.press("Control+Home");
  await tab.locator(".view-line", { hasText: "return 2;" }).click();
  for (const key of ["End", "ArrowLeft"]) await tab.keyboard.press(key);
  const times: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await tab.keyboard.press("Shift+ArrowLeft");
    times.push(await timed(tab, edit % 2 ? "2" : "3", "opening", "[data-picture=maze]"));
  }
  await tab.close();
  const figure = percentile(0.5, times);
  return { what: "edit to new picture, median", figure, unit: "ms", atMost: 100 };
}
