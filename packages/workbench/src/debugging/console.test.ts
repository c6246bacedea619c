import type { Project } from "@mazestep/scene";
import { expect, test } from "vitest";
import { Workbench } from "../workbench";
import { present } from "./testing/debugging";

const ALL = { first: 0, count: 2000 };

async function ended(body: string, settings: Partial<Project> = {}) {
  const text = `#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n${body}\n}`;
  const workbench = new Workbench(async () => {});
  const projects = [{ files: [{ name: "main.c", text }], binding: null, ...settings }];
  await workbench.prepare(projects);
  workbench.open(projects);
  await workbench.go({ kind: "end" });
  while (((await workbench.work()) as { isWorking?: boolean }).isWorking);
  const view = async () => present(await workbench.console.view(ALL));
  const texts = async () =>
    (await view()).lines.map(({ spans }) => spans.map((span) => span.text).join(""));
  /** Goes to the step that printed a row, and gives its line within the body. */
  async function follow(row: number) {
    const step = present(await workbench.console.stepOf((await view()).lines[row].offset));
    const shown = await workbench.go({ kind: "seek", run: 0, step });
    return shown.kind === "runs" ? shown.runs[0].at.line - 3 : null;
  }
  return { workbench, view, texts, follow };
}

test("output in GBK is decoded, also where a character is printed a byte at a time", async () => {
  const { texts } = await ended(
    `char s[9]; scanf("%s", s);
     for (int i = 0; i < 4; i++) putchar(s[i]);
     printf("■%d\\n", (int)sizeof "■");`,
    { encoding: "GBK", input: "迷宫\n" },
  );
  expect(await texts()).toEqual(["迷宫", "迷宫■3"]);
});

test("plain output, errors and the echo of input stand in the order that they came", async () => {
  const { view, texts, follow } = await ended(
    `int n; printf("n? ");
     scanf("%d", &n);
     fprintf(stderr, "odd\\n\\n");
     printf("%d", n * 2);
     getchar(); getchar();`,
    { input: "21\n" },
  );
  expect(await texts()).toEqual(["n? 21", "odd", "", "42"]);
  expect(await view()).toMatchObject({ isTerminal: false, ending: { status: "waiting" } });
  expect(await follow(1)).toBe(3);
  expect(await follow(0)).toBe(1);
  expect(await texts()).toEqual(["n? "]);
});

test("a row leads to its latest writing, and a clearing is undone by going back", async () => {
  const { workbench, texts, follow } = await ended(
    `puts("gone");
     system("cls");
     printf("###\\n#");
     printf("\\033[31m.#\\n###\\n");
     printf("\\033[3;2H");
     printf("@\\033[H");`,
  );
  expect(await texts()).toEqual(["###", "#.#", "#@#"]);
  expect(await follow(2)).toBe(6);
  expect(await follow(1)).toBe(3);
  await workbench.go({ kind: "step", direction: -1, count: 2 });
  expect(await texts()).toEqual(["gone"]);
});

test.each([
  [false, 1],
  [undefined, 2],
])("spans have colours and widths (wide symbols: %s)", async (hasWideSymbols, cells) => {
  const body = 'printf("a\\033[1;32;48;2;0;0;255mb c\\033[0m迷e\\xcc\\x81■\\033[10Gz");';
  const { lines } = await (await ended(body, { hasWideSymbols })).view();
  expect(lines[0].spans).toMatchObject([
    { text: "a", look: undefined },
    { text: "b c", look: { ink: 2, ground: "#0000ff", isBold: true } },
    { text: "迷", cells: 2 },
    { text: "e\u0301", cells: 1 },
    { text: "■", cells },
    { text: cells === 1 ? " z" : "z" },
  ]);
});

test.each([
  ["scrolls", 'printf("\\033[3%dm第 %d 行 %100s|\\n", i % 8, i, "");'],
  [
    "is redrawn in place",
    'printf("\\033[%d;3H\\033[4%dm第 %d 行%100s", i % 20 + 1, i % 8, i, "");',
  ],
])("long output that %s looks the same however a step is reached", async (_, print) => {
  const body = `for (int i = 0; i < 2500; i++)\n${print}`;
  const [back, forth] = [await ended(body), await ended(body)];
  await back.view();
  for (const { workbench } of [back, forth])
    await workbench.go({ kind: "seek", run: 0, step: 4500 });
  // Only the first has saved a screen beyond this step, and so starts from a saved one.
  expect(await back.view()).toEqual(await forth.view());
  const { latest } = await back.view();
  const row = (await back.texts())[latest - 1];
  expect(await back.follow(latest - 1)).toBe(2);
  expect((await back.texts())[(await back.view()).latest]).toBe(row);
});

test("a flood of lines keeps its latest, each leading to its own step", async () => {
  const { texts, follow } = await ended(
    'for (int i = 1; i <= 50000; i++)\nprintf("第 %d 行\\n", i);',
  );
  const kept = await texts();
  expect(kept.length).toBeGreaterThan(1000);
  expect(kept).toEqual(kept.map((_, row) => `第 ${50001 - kept.length + row} 行`));
  await follow(0);
  expect((await texts()).at(-1)).toBe(kept[0]);
});
