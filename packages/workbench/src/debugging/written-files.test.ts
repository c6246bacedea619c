import type { Project } from "@mazestep/scene";
import { expect, test } from "vitest";
import { Workbench } from "../workbench";

const ALL = { first: 0, count: 100 };

async function ended(body: string, settings: Partial<Project> = {}) {
  const files = [
    { name: "main.c", text: `#include <stdio.h>\nint main(void) {\n${body}\n}` },
    { name: "given.txt", text: "old\r\n" },
  ];
  const projects = [{ files, binding: null, ...settings }];
  const workbench = new Workbench(async () => {});
  await workbench.prepare(projects);
  workbench.open(projects);
  await workbench.go({ kind: "end" });
  return workbench;
}

test("files are as they were at each step, also on the way back", async () => {
  const workbench = await ended(
    `freopen("out.txt", "w", stdout);
     puts("one");
     printf("two");
     rename("out.txt", "done.txt");
     remove("done.txt");`,
  );
  const { files } = workbench;
  const seen: string[] = [];
  for (let step = 6; step >= 1; step--) {
    await workbench.go({ kind: "seek", run: 0, step });
    seen.unshift(
      files
        .names()
        .map((name) => `${name}: ${files.view(name, ALL)?.lines}`)
        .join(),
    );
  }
  expect(seen).toEqual([
    "",
    "out.txt: ",
    "out.txt: one",
    "out.txt: one,two",
    "done.txt: one,two",
    "",
  ]);
  expect([files.view("out.txt", ALL), files.bytesOf("out.txt")]).toEqual([null, null]);
});

test("a file of the project shows once the program has changed it", async () => {
  expect((await ended('fgetc(fopen("given.txt", "r+"));')).files.names()).toEqual([]);
  const { files } = await ended('fputs("new\\n\\n", fopen("given.txt", "a"));');
  expect(files.view("given.txt", ALL)).toEqual({
    isText: true,
    lines: ["old", "new", ""],
    total: 3,
  });
  expect(files.view("given.txt", { first: 1, count: 1 })?.lines).toEqual(["new"]);
});

test("a file is shown in the project's encoding, and saved as its own bytes", async () => {
  const { files } = await ended('fputs("迷宫", fopen("a", "w"));', { encoding: "GBK" });
  expect(files.view("a", ALL)?.lines).toEqual(["迷宫"]);
  expect(files.bytesOf("a")).toEqual(Uint8Array.of(0xc3, 0xd4, 0xb9, 0xac));
});

test("a file that is not text shows its bytes", async () => {
  const { files } = await ended('int n[] = {1, -1, 258}; fwrite(n, 4, 3, fopen("a", "wb"));');
  expect(files.view("a", ALL)).toEqual({
    isText: false,
    lines: ["01 00 00 00 ff ff ff ff", "02 01 00 00"],
    total: 2,
  });
});
