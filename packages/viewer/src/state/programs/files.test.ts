import { readLink, writeLink, type Snapshot } from "@mazestep/project";
import { describe, expect, test } from "vitest";
import { nextTick } from "vue";
import { openSnapshot } from "../opening/receive";
import { snapshotNow } from "../sharing/snapshot";
import { openStores, reloaded, textOf, type, type Stores } from "../../testing/stores";
import { chosenFiles } from "./arrivals";
import { BLANK_PROGRAM } from "./store";
import { addToProgram, openFiles } from "../opening/open-files";

const namesIn = ({ lineup }: Stores) => lineup.ownProject.files.map(({ name }) => name);

function withFiles(isRunning = false) {
  const stores = openStores({ isRunning });
  stores.programs.create("mine", [
    { name: "main.c", text: "int main(void) {\n  return 0;\n}\n" },
    { name: "queue.h", text: "// queue" },
    { name: "st.h", text: "// stack" },
  ]);
  return stores;
}

test("every removed file comes back, in its place and with its breakpoints", () => {
  const stores = withFiles();
  const { files, marks, undo } = stores;
  marks.toggleBreakpoint({ file: "queue.h", line: 1 });
  files.remove("queue.h");
  files.remove("st.h");
  expect(marks.current.breakpoints).toEqual([]);
  undo.undo();
  undo.undo();
  expect(namesIn(stores)).toEqual(["main.c", "queue.h", "st.h"]);
  expect(marks.current.breakpoints).toMatchObject([{ file: "queue.h", line: 1 }]);
});

test("the offer to undo a replacement ends when the user types", async () => {
  const stores = withFiles();
  stores.files.add([{ name: "st.h", text: "// new" }]);
  await nextTick();
  expect(stores.notices.shown.get("undo")?.key).toBe("programs.replaced");
  type(stores, "er", "st.h");
  await nextTick();
  expect(stores.notices.shown.has("undo")).toBe(false);
});

test("a file and the namesake that followed it can both be reached", () => {
  const stores = withFiles();
  stores.files.remove("st.h");
  stores.files.add([{ name: "st.h", text: "" }]);
  type(stores, "// new", "st.h");
  for (let count = 0; count < 3; count++) stores.undo.undo();
  expect(textOf(stores, "st.h")).toBe("// stack");
  for (let count = 0; count < 3; count++) stores.undo.redo();
  expect(textOf(stores, "st.h")).toBe("// new");
});

test("the editor stays on a file that is added or renamed, and goes where an undo lands", async () => {
  const { files, code, undo, driver } = withFiles(true);
  async function shownAfterTheRun() {
    await driver.untilOpen();
    await nextTick();
    return code.file.name;
  }
  expect(await shownAfterTheRun()).toBe("main.c");
  files.add([{ name: "new.h", text: "" }]);
  expect(await shownAfterTheRun()).toBe("new.h");
  files.rename("new.h", "list.h");
  files.rename("st.h", "stack.h");
  expect(await shownAfterTheRun()).toBe("list.h");
  code.edit("// list");
  code.wantedFile = "main.c";
  undo.undo();
  expect(await shownAfterTheRun()).toBe("list.h");
});

describe("a GBK source", () => {
  const LINES = ["// \xc3\xd4\xb9\xac", 'int main() { puts("\xc7\xbd"); }', ""];

  function click({ notices }: Stores, encoding: string) {
    const { actions } = notices.shown.get("encoding") ?? {};
    actions?.find(({ values }) => values?.encoding === encoding)?.run();
  }

  async function openedAs(encoding: string) {
    const stores = openStores();
    await openFiles(chosenFiles([new File([Buffer.from(LINES.join("\r\n"), "latin1")], "main.c")]));
    click(stores, encoding);
    return stores;
  }

  test("keeps its encoding in the run, in its draft and in a link", async () => {
    const stores = await openedAs("GBK");
    const [{ key }, { ownProject }] = [stores.project, stores.lineup];
    expect(ownProject.encoding).toBe("GBK");
    const link = readLink(writeLink(snapshotNow())) as Snapshot;
    expect(link.program.files).toEqual(ownProject.files);
    const later = reloaded(stores);
    later.programs.open(key);
    expect(later.lineup.ownProject).toEqual(ownProject);
    openSnapshot(link, "borrow");
    expect(later.lineup.ownProject).toEqual(ownProject);
  });

  test("keeps an edit through other encodings", async () => {
    const stores = await openedAs("GBK");
    type(stores, "// 我的");
    const edited = textOf(stores);
    stores.files.setEncoding("Windows-1252");
    expect(textOf(stores)).toBe('// ÃÔ¹¬\nint main() { puts("Ç½"); }\n// 我的');
    stores.files.setEncoding("GBK");
    expect(textOf(stores)).toBe(edited);
  });

  test("is asked about once", async () => {
    const { notices } = await openedAs("GBK");
    expect(notices.shown.has("encoding")).toBe(false);
  });

  test("is asked about again if the answer cannot be right", async () => {
    const stores = openStores();
    const main = new File(["int main() {} // 入口"], "main.c");
    await openFiles(chosenFiles([main, new File([Buffer.from("//\xc3\xd4\n", "latin1")], "a.h")]));
    click(stores, "UTF-16LE");
    expect(stores.notices.shown.get("encoding")?.values).toEqual({
      names: "a.h",
      encoding: "UTF-16LE",
    });
    click(stores, "GBK");
    expect([textOf(stores), textOf(stores, "a.h")]).toEqual(["int main() {} // 入口", "//迷\n"]);
  });

  const header = () => chosenFiles([new File([Buffer.from(LINES[0], "latin1")], "gbk.h")]);

  describe.each([
    ["chosen for", addToProgram],
    ["dropped on", openFiles],
  ])("that is %s a program", (_, bring) => {
    test.each([
      ["another program is opened", (s: Stores) => s.programs.create("other", [BLANK_PROGRAM])],
      ["a lesson is opened", (s: Stores) => s.project.chooseLesson("any-route")],
      ["the program is deleted", (s: Stores) => s.programs.deleteOpen("mine")],
    ])("joins it, though %s before the answer", async (_, leave) => {
      const stores = withFiles();
      const { key } = stores.project;
      await bring(header());
      leave(stores);
      click(stores, "GBK");
      expect([stores.project.key, textOf(stores, "gbk.h")]).toEqual([key, "// 迷宫"]);
      expect(stores.work.all.deleted).toEqual({});
      stores.undo.undo();
      expect(namesIn(stores)).toEqual(["main.c", "queue.h", "st.h"]);
    });

    test("becomes a new program if that one is erased before the answer", async () => {
      const stores = withFiles();
      await bring(header());
      stores.programs.erase(stores.project.key);
      click(stores, "GBK");
      expect([namesIn(stores), stores.project.settings]).toEqual([["gbk.h"], { encoding: "GBK" }]);
    });
  });

  test("that is dropped on a lesson does not join a program that is opened before the answer", async () => {
    const stores = openStores();
    await openFiles(header());
    stores.programs.create("other", [BLANK_PROGRAM]);
    click(stores, "GBK");
    expect(namesIn(stores)).toEqual(["gbk.h"]);
  });

  test("that was misread is mended after a reload, even within an edited line", async () => {
    const stores = await openedAs("Windows-1252");
    const { key } = stores.project;
    stores.sources.edit("main.c", textOf(stores).replace("; }", "; return 1; }"));
    const later = reloaded(stores);
    later.programs.open(key);
    later.files.setEncoding("GBK");
    expect(textOf(later)).toBe('// 迷宫\nint main() { puts("墙"); return 1; }\n');
  });

  test("keeps its text when it is set to an encoding that its bytes are not", async () => {
    const stores = await openedAs("GBK");
    const text = textOf(stores);
    stores.files.setEncoding("UTF-8");
    expect([textOf(stores), stores.project.settings]).toEqual([text, {}]);
  });
});
