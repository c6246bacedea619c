import { writeLink } from "@mazestep/project";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { effectScope } from "vue";
import { useDebugger } from "../debugging/store";
import { usePanes } from "../view/panes";
import { usePlayer } from "../playback/player";
import { snapshotNow } from "../sharing/snapshot";
import { useAppearance } from "../view/appearance";
import { useQuiz } from "../teaching/quiz";
import { useTeaching } from "../teaching/store";
import { textOf, type } from "../../testing/stores";
import { Tab } from "../../testing/tab";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const BREAKPOINT = { file: "main.c", line: 30 };

async function at(address: string, stored = {}) {
  const tab = new Tab(stored);
  await tab.visit(address);
  return tab;
}

async function sign(tab: Tab, word: string) {
  type(tab.page, `// ${word}`);
  await tab.settle();
}

async function signed(address: string) {
  const tab = await at(address);
  await sign(tab, "mine");
  return tab;
}

async function press(tab: Tab, action: string) {
  const actions = [...tab.page.notices.shown.values()].flatMap((notice) => notice.actions ?? []);
  const button = actions.find(({ key }) => key === `sharing.${action}`);
  expect(button).toBeDefined();
  button?.run();
  await tab.settle();
}

const noticesOf = ({ page }: Tab) => [...page.notices.shown.values()].map(({ key }) => key);
const draftsOf = ({ stored }: Tab) => Object.keys(stored).filter((name) => /\.draft\./.test(name));

async function packedLink() {
  const tab = await at("lesson=any-route&move=5");
  await sign(tab, "sent");
  const link = `link=${writeLink(snapshotNow())}`;
  tab.page.close();
  return link;
}

function refuseToStore(storage: Storage) {
  return vi.spyOn(storage, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
}

describe("a link to a stage", () => {
  const STAGE = "lesson=shortest-route&maze=article&view=compare&move=end";

  const CHANGES: Record<string, (tab: Tab) => void> = {
    "its code": ({ page }) => type(page, "// mine"),
    "maze.h": ({ page }) => type(page, "// mine", "maze.h"),
    "its input": ({ page }) => page.settings.sendInput("5\n"),
    "another variant's lines": ({ page }) => {
      page.project.choose({ variant: "alias-free" });
      page.sources.edit("main.c", textOf(page).replace("free(", "free( "));
    },
  };

  test.each(Object.keys(CHANGES))("runs the shipped lesson after a change to %s", async (name) => {
    const tab = await at(STAGE);
    const shipped = tab.page.lineup.projects;
    await tab.follow("maze=article");
    CHANGES[name](tab);
    for (const arrive of [() => tab.follow(STAGE), () => tab.reload(), () => tab.visit(STAGE)]) {
      await arrive();
      expect(tab.page.lineup.projects).toEqual(shipped);
      expect(tab.address).toBe(STAGE);
      expect(noticesOf(tab)).toEqual(["sharing.asShipped"]);
    }
    expect(draftsOf(tab)).toHaveLength(1);
  });

  test("leaves out an edit of the lesson that stands beside it", async () => {
    const tab = await signed("lesson=shortest-route");
    await tab.follow("lesson=breadth-first&view=compare");
    expect(tab.page.lineup.sides[0].lesson).toBe("shortest-route");
    expect(JSON.stringify(tab.page.lineup.projects)).not.toContain("// mine");
  });

  test("has the edit one click away, at the same place, and a reload then keeps it", async () => {
    const tab = await signed("");
    await tab.follow("variant=alias&move=47");
    await press(tab, "showChanges");
    for (let round = 0; round < 2; round++) {
      expect(textOf(tab.page)).toContain("// mine");
      expect(tab.address).toBe("lesson=shortest-route&variant=alias&move=47");
      expect([noticesOf(tab), tab.page.work.all.copies]).toEqual([[], {}]);
      await tab.reload();
    }
  });

  test("keeps both what is typed in it and the edit from before", async () => {
    const tab = await signed("");
    await tab.follow("move=47");
    await sign(tab, "later");
    await tab.reload();
    expect(textOf(tab.page)).toMatch(/}\n\/\/ later$/);
    await tab.visit("lesson=shortest-route");
    expect(textOf(tab.page)).toMatch(/}\n\/\/ mine$/);
  });

  test("opens the lesson itself where that is unchanged", async () => {
    const tab = await at("");
    tab.page.marks.toggleBreakpoint(BREAKPOINT);
    await tab.follow("move=47");
    expect([tab.page.project.key, noticesOf(tab)]).toEqual(["shortest-route", []]);
  });

  test("leaves no copies behind, and Back returns to the edit", async () => {
    const tab = await signed("move=3");
    await tab.follow("move=47");
    await tab.follow("tour=2");
    expect(Object.keys(tab.page.work.all.copies)).toHaveLength(1);
    await tab.back();
    expect(textOf(tab.page)).not.toContain("// mine");
    await tab.back();
    expect(textOf(tab.page)).toContain("// mine");
    expect(tab.page.work.all.copies).toEqual({});
  });

  test.each(["", "lesson=shortest-route", "lesson=shortest-route&lang=zh"])(
    "is not what #%s is, which shows the draft",
    async (address) => {
      const tab = await signed("move=47");
      await tab.visit(address);
      expect(textOf(tab.page)).toContain("// mine");
    },
  );

  test("sets the whole view", async () => {
    const tab = await at("move=8&predict=1&present=1");
    const scope = effectScope();
    const quiz = scope.run(() => tab.page.app.runWithContext(useQuiz)) ?? expect.unreachable();
    quiz.topic = "return";
    await tab.follow("move=9&predict=1");
    expect([quiz.topic, useAppearance().isPresenting]).toEqual([null, false]);
    scope.stop();

    await tab.page.driver.setUnit("line");
    usePanes().choose("picture", "memory");
    useDebugger().isOpen = true;
    void usePlayer().play();
    await tab.follow("move=20");
    expect(tab.address).toBe("lesson=shortest-route&move=20");
    expect([tab.page.driver.unit, usePanes().chosen]).toEqual(["try", {}]);
    expect([useDebugger().isOpen, useTeaching().activity]).toEqual([false, null]);
  });
});

describe("an embedded page", () => {
  test("stores drafts once its address is no longer embedded", async () => {
    const tab = await at("embed=1&move=47");
    await tab.follow("lesson=any-route");
    await sign(tab, "mine");
    await tab.reload();
    expect(textOf(tab.page)).toContain("// mine");
  });

  test("never takes the place of a draft, and keeps its own changes apart", async () => {
    const tab = await signed("");
    await tab.visit("embed=1&move=47");
    expect([textOf(tab.page).includes("// mine"), noticesOf(tab)]).toEqual([false, []]);
    type(tab.page, "// framed");
    await tab.follow("lesson=shortest-route");
    await tab.reload();
    expect(textOf(tab.page)).toMatch(/}\n\/\/ mine$/);
    expect(draftsOf(tab)).toHaveLength(1);
    await tab.back();
    expect(textOf(tab.page)).toMatch(/}\n\/\/ framed$/);
  });

  test.each(["short", "packed"])("with a %s address comes back as it was left", async (kind) => {
    const address = `embed=1&${kind === "short" ? "move=5" : await packedLink()}`;
    const tab = await at(address);
    const original = textOf(tab.page);
    tab.page.marks.toggleBreakpoint(BREAKPOINT);
    await sign(tab, "framed");
    await tab.page.driver.go({ kind: "scrub", to: 9 });
    for (const comeBack of [() => tab.reload(), () => tab.visit(address)]) {
      await comeBack();
      expect(textOf(tab.page)).toBe(`${original}// framed`);
      expect(tab.page.marks.current.breakpoints).toMatchObject([BREAKPOINT]);
      expect([tab.page.playback.position.move, tab.address]).toEqual([9, address]);
    }
    await press(tab, "showOriginal");
    expect([textOf(tab.page), tab.page.playback.position.move]).toEqual([original, 5]);
    await press(tab, "showChanges");
    expect(textOf(tab.page)).toContain("// framed");
    expect(draftsOf(tab)).toEqual([]);

    await tab.visit("embed=1&move=6");
    expect(textOf(tab.page)).not.toContain("// framed");
  });

  test("that was only stepped keeps its place, and says nothing", async () => {
    const tab = await at("embed=1&move=5");
    await tab.page.driver.go({ kind: "scrub", to: 9 });
    await tab.settle();
    await tab.reload();
    expect([tab.page.playback.position.move, noticesOf(tab)]).toEqual([9, []]);
  });
});

describe("where the browser stores nothing", () => {
  test("the page asks before it is left, until there is room", async () => {
    const tab = await at("");
    const full = refuseToStore(localStorage);
    expect(tab.asksBeforeLeaving()).toBe(false);
    type(tab.page, "// mine");
    expect(tab.asksBeforeLeaving()).toBe(true);
    expect(noticesOf(tab)).toEqual(["sharing.cannotStore"]);
    full.mockRestore();
    expect([tab.asksBeforeLeaving(), noticesOf(tab)]).toEqual([false, []]);
    await tab.reload();
    expect(textOf(tab.page)).toContain("// mine");
  });

  test("an embedded page comes back from the history, and asks only about edits", async () => {
    const tab = await at("embed=1");
    vi.stubGlobal("sessionStorage", undefined);
    tab.page.marks.toggleBreakpoint(BREAKPOINT);
    await tab.settle();
    expect(tab.asksBeforeLeaving()).toBe(false);
    await tab.reload();
    expect(tab.page.marks.current.breakpoints).toMatchObject([BREAKPOINT]);

    tab.page.close();
    const next = await at("embed=1");
    vi.stubGlobal("sessionStorage", undefined);
    await sign(next, "framed");
    expect(next.asksBeforeLeaving()).toBe(true);
    await next.reload();
    vi.stubGlobal("sessionStorage", undefined);
    expect([textOf(next.page).includes("// framed"), next.asksBeforeLeaving()]).toEqual([
      true,
      true,
    ]);
  });

  test("looking at links is no reason to ask, and a changed one keeps its address", async () => {
    const link = await packedLink();
    const tab = await at(link);
    refuseToStore(localStorage);
    vi.spyOn(localStorage, "removeItem").mockImplementation(() => expect.unreachable());
    await tab.follow(link);
    expect(tab.asksBeforeLeaving()).toBe(false);
    await sign(tab, "mine");
    expect([tab.asksBeforeLeaving(), tab.address]).toEqual([true, link]);
  });
});

describe("the address", () => {
  test.each([260, 410])("suits Safari at a step every %d ms", async (pause) => {
    const tab = await at("");
    tab.changes.length = 0;
    for (let time = 0; time < 30_000; time += pause) {
      await tab.page.driver.go({ kind: "scrub", to: 1 + ((time / pause) % 40) });
      await vi.advanceTimersByTimeAsync(pause);
    }
    expect(tab.changes.length).toBeGreaterThan(20);
    expect(tab.changes.length).toBeLessThan(80);
  });

  test("catches up after the browser has refused to change it", async () => {
    const tab = await at("");
    tab.refusesChanges = true;
    await tab.page.driver.go({ kind: "scrub", to: 9 });
    await tab.settle();
    tab.refusesChanges = false;
    await tab.settle();
    expect(tab.address).toContain("move=9");
  });
});

test("a link to the address that is still there is followed, and not written over", async () => {
  const tab = await at("lesson=shortest-route&move=5");
  await tab.page.driver.go({ kind: "end" });
  expect(tab.address).toBe("lesson=shortest-route&move=5");
  await tab.follow(tab.address);
  expect([tab.page.playback.position.move, tab.address]).toEqual([
    5,
    "lesson=shortest-route&move=5",
  ]);
});

test("a reload just after another project was opened finds that project", async () => {
  const tab = await at("");
  tab.page.programs.create("mine", [{ name: "main.c", text: "int main(void) {}" }]);
  await tab.page.driver.untilOpen();
  await tab.reload();
  expect(tab.page.project.program?.name).toBe("mine");
});
