import { type Command, type Key, type Opened } from "@mazestep/debugger";
import { Workbench } from "../../workbench";

const ALL_ROWS = { first: 0, count: 200 };

export function present<Thing>(thing: Thing | null | undefined): Thing {
  if (thing === null || thing === undefined) throw new Error("It is missing");
  return thing;
}

function openedOf(paths: Key[][]): Opened {
  const keys = new Set(paths.flatMap((path) => path.slice(0, 1)));
  return [...keys].map((key) => ({
    key,
    inside: openedOf(paths.filter(([first]) => first === key).map((path) => path.slice(1))),
  }));
}

/** A program with no maze, recorded to its end and stepped by line. */
export async function debugging(
  text: string,
  pause = () => Promise.resolve(),
  file = "main.c",
  encoding?: string,
) {
  const workbench = new Workbench(pause);
  const { inspector } = workbench;
  function now() {
    const view = workbench.view();
    if (view.kind !== "runs") throw new Error(JSON.stringify(view.findings));
    return { ...view.runs[0], isWorking: view.isWorking };
  }
  const projects = [{ files: [{ name: file, text }], binding: null, encoding }];
  await workbench.prepare(projects);
  workbench.open(projects);
  workbench.setUnit("line");
  while (now().isWorking) await workbench.work();

  async function go(command: Command) {
    await workbench.go(command);
    return now();
  }
  const lineOf = (code: string) => text.slice(0, text.indexOf(code)).split("\n").length;
  const breakpointAt = (code: string, condition = "", hit: number | null = null) => ({
    file,
    line: lineOf(code),
    condition,
    hit,
  });

  const stopAt = (code: string, condition = "") =>
    go({
      kind: "continue",
      direction: 1,
      stops: { guarded: [], breakpoints: [breakpointAt(code, condition)] },
    });

  /** The open rows of the tree of values, by their keys joined with spaces. */
  function values(paths: Key[][] = [], watches: string[] = [], rows = ALL_ROWS) {
    const opened = openedOf([["watches"], ["locals"], ["globals"], ...paths]);
    const found = present(inspector.values({ depth: now().depth, watches, opened, rows }));
    return Object.fromEntries(found.rows.map(({ keys, value }) => [keys.join(" "), value]));
  }

  return {
    workbench,
    inspector,
    now,
    go,
    values,
    lineOf,
    breakpointAt,
    seek: (step: number) => go({ kind: "seek", run: 0, step }),
    stopAt,
    /** On to just after the next step of the line that has this code. */
    async runTo(code: string, condition = "") {
      const { step } = await stopAt(code, condition);
      return go({ kind: "seek", run: 0, step: step + 1 });
    },
    diagram: () => present(inspector.diagram({ depth: now().depth, room: 30, rows: ALL_ROWS })),
  };
}
